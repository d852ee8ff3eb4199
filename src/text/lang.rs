//! The languages, and looking a message up in one.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering},
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{Argument, Message};

type Catalogue = FluentBundle<FluentResource>;

macro_rules! languages {
    ($($name:ident,)*) => {
        /// A language, named like its catalogue.
        #[derive(
            Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
        )]
        #[strum(serialize_all = "lowercase", ascii_case_insensitive)]
        pub enum Lang {
            #[default]
            $($name,)*
        }
    };
}

// `build.rs` lists the languages, and their catalogues as `SOURCES`. Each comes in two parts, the
// game's and the desktop's, so that the first frame need not wait for the second to be parsed.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static CURRENT: AtomicUsize = AtomicUsize::new(0);

impl Lang {
    /// The language in which errors and other [`Message`]s are displayed. It starts as English.
    pub fn current() -> Self {
        <Self as VariantArray>::VARIANTS[CURRENT.load(Ordering::Relaxed)]
    }

    pub fn make_current(self) {
        CURRENT.store(self as usize, Ordering::Relaxed);
    }

    /// The language of a locale such as `zh-CN` or `en_GB.UTF-8`, if there is a catalogue for it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.split(['-', '_', '.']).next()?.parse().ok()
    }

    /// The message in this language, or in English where the catalogue lacks it.
    pub fn say(self, message: impl Into<Message>) -> String {
        let message = message.into();
        self.try_say(&message)
            .or_else(|| Self::En.try_say(&message))
            .unwrap_or_else(|| message.id.into_owned())
    }

    /// The message, if this language's catalogue has it.
    pub fn try_say(self, message: &Message) -> Option<String> {
        let mut parts = (0..2).map(|part| self.catalogue(part));
        let catalogue = parts.find(|part| part.has_message(&message.id))?;
        let pattern = catalogue.get_message(&message.id)?.value()?;
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Message(inner) => arguments.set(*name, self.say(inner.clone())),
            }
        }
        let mut errors = Vec::new();
        let text = catalogue.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
        Some(text.into_owned())
    }

    /// The catalogue as it is written.
    pub fn source(self) -> [&'static str; 2] {
        SOURCES[self as usize]
    }

    /// Each part is parsed when it is first needed.
    fn catalogue(self, part: usize) -> &'static Catalogue {
        static CATALOGUES: [[OnceLock<Catalogue>; 2]; SOURCES.len()] =
            [const { [OnceLock::new(), OnceLock::new()] }; SOURCES.len()];
        CATALOGUES[self as usize][part].get_or_init(|| {
            let code = self.to_string().parse().expect("a language code");
            let messages = FluentResource::try_new(self.source()[part].to_owned());
            let mut catalogue = Catalogue::new_concurrent(vec![code]);
            // Terminals show the marks that would isolate an argument's direction.
            catalogue.set_use_isolating(false);
            catalogue
                .add_resource(messages.expect("a test parses every catalogue"))
                .expect("a test finds any message that stands twice");
            catalogue
        })
    }
}
