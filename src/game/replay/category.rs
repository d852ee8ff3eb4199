//! What makes two scores comparable: the rules, and the kinds of rival.

use std::collections::BTreeMap;

use serde::{
    Deserialize, Serialize,
    de::{IgnoredAny, IntoDeserializer, value},
};

use crate::game::{PlayerKind, Rules};

/// Its serialised form is the `rules` of a replay. A hash of that names a table of scores, so it must
/// stay the same for the same rules in every release.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredCategory", into = "StoredCategory")]
pub struct Category {
    pub rules: Rules,
    /// Who sits in the seats after the first.
    pub rivals: Vec<PlayerKind>,
}

#[derive(Serialize, Deserialize)]
struct StoredCategory {
    #[serde(flatten)]
    rules: Rules,
    rival: Option<OneOrMore>,
    #[serde(flatten, skip_serializing)]
    unknown: BTreeMap<String, IgnoredAny>,
}

/// Words rather than kinds, so that an unknown one is reported as such.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum OneOrMore {
    One(String),
    More(Vec<String>),
}

impl From<Category> for StoredCategory {
    fn from(category: Category) -> Self {
        let rival = match &category.rivals[..] {
            [] => None,
            [one] => Some(OneOrMore::One(one.to_string())),
            more => Some(OneOrMore::More(
                more.iter().map(PlayerKind::to_string).collect(),
            )),
        };
        Self {
            rules: category.rules,
            rival,
            unknown: BTreeMap::new(),
        }
    }
}

impl TryFrom<StoredCategory> for Category {
    type Error = value::Error;

    fn try_from(stored: StoredCategory) -> Result<Self, value::Error> {
        if let Some(key) = stored.unknown.keys().next() {
            return Err(serde::de::Error::unknown_field(key, &[]));
        }
        let words = match stored.rival {
            None => Vec::new(),
            Some(OneOrMore::One(word)) => vec![word],
            Some(OneOrMore::More(words)) => words,
        };
        let rivals = Vec::<PlayerKind>::deserialize(words.into_deserializer())?;
        let rules = Rules {
            snakes: 1 + rivals.len(),
            ..stored.rules
        };
        Ok(Self { rules, rivals })
    }
}
