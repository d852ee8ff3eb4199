//! Something to say, before it is known in which language.

use std::{borrow::Cow, fmt, io, path::Path};

use super::{Lang, printable};

/// A message's id in the catalogues, with its arguments. It is displayed in [`Lang::current`].
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(super) id: Cow<'static, str>,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

/// A value in a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Shown as it is, and never translated.
    Text(String),
    /// It can choose between singular and plural.
    Number(f64),
    Message(Message),
}

/// A [`Message`](crate::text::Message) with named arguments: `msg!("wins", name = "Ada")`.
#[macro_export]
#[doc(hidden)]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// Makes an error of a type that has `fn message(&self) -> Message`.
macro_rules! error_from_message {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.message().fmt(f)
            }
        }

        impl std::error::Error for $type {}

        impl From<$type> for $crate::text::Message {
            fn from(error: $type) -> Self {
                error.message()
            }
        }
    };
}
pub(crate) use error_from_message;

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self {
            id: id.into(),
            arguments: Vec::new(),
        }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Text that is the same in every language, such as a name.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self::new("verbatim").with("text", text.into())
    }

    /// A path, safe to print.
    pub fn path(path: &Path) -> Self {
        Self::verbatim(printable(&path.to_string_lossy()))
    }

    /// Why a file could not be read or written. A rare cause is left in the system's words.
    pub fn of_io(error: &io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            NotFound | NotADirectory => Self::new("io-not-found"),
            PermissionDenied | ReadOnlyFilesystem => Self::new("io-denied"),
            IsADirectory => Self::new("io-folder"),
            StorageFull | QuotaExceeded => Self::new("io-full"),
            _ => Self::verbatim(printable(&error.to_string())),
        }
    }
}

impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Lang::current().say(self.clone()))
    }
}

impl std::error::Error for Message {}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

macro_rules! number_arguments {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                // A large seed would lose its last digits as a float.
                let is_exact = (number as f64) < 1e15;
                if is_exact { Self::Number(number as f64) } else { Self::Text(number.to_string()) }
            }
        }
    )*};
}
number_arguments!(u8, u32, u64, usize, i32, f64);
