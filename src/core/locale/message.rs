//! Messages that stay language-free until the edge of the program words them.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Language;

/// A message's id in `locales/*/*.ftl`, with the values that fill it in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value inside a message.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    Text(String),
    Number(i64),
    Message(Message),
}

/// Texts in a message come from users' files, so a longer one is cut.
const LONGEST_ARGUMENT: usize = 300;

/// A language's messages are read when the first is needed, since most runs need one language.
fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 4] = [const { OnceLock::new() }; 4];
    BUNDLES[language.index()].get_or_init(|| {
        let locales = language.code().parse().into_iter().collect();
        let mut bundle = FluentBundle::new_concurrent(locales);
        bundle.set_use_isolating(false);
        for source in super::files(language, ".ftl") {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    })
}

impl Message {
    pub(crate) fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    /// The id of the message that says what is wrong, where this one only says where.
    pub(crate) fn innermost_id(&self) -> &str {
        let inner = self
            .arguments
            .iter()
            .find_map(|(_, it)| if let Argument::Message(inner) = it { Some(inner) } else { None });
        inner.map_or(&self.id, Self::innermost_id)
    }

    /// The number of that name in it, or in a message inside it.
    pub(crate) fn number(&self, name: &str) -> Option<i64> {
        self.arguments.iter().find_map(|(own, argument)| match argument {
            Argument::Number(number) if *own == name => Some(*number),
            Argument::Message(inner) => inner.number(name),
            _ => None,
        })
    }

    /// The message in words. One that a translation lacks comes in English.
    pub(crate) fn text(&self, language: Language) -> String {
        let mut values = FluentArgs::new();
        for (name, argument) in &self.arguments {
            values.set(*name, argument.value(language));
        }
        [language, Language::English]
            .into_iter()
            .find_map(|language| {
                let bundle = bundle(language);
                let pattern = bundle.get_message(&self.id)?.value()?;
                let text = bundle.format_pattern(pattern, Some(&values), &mut Vec::new());
                Some(text.into_owned())
            })
            .unwrap_or_else(|| {
                // So every test that words a message also tests an id that was put together.
                debug_assert!(false, "there is no message {}", self.id);
                self.id.to_string()
            })
    }
}

impl Language {
    /// The message `id`, which takes no values, in this language.
    pub(crate) fn say(self, id: &'static str) -> String {
        Message::new(id).text(self)
    }
}

impl Argument {
    fn value(&self, language: Language) -> FluentValue<'_> {
        match self {
            Self::Text(text) => text.as_str().into(),
            // Fluent's numbers are reals, which would round a large whole number.
            Self::Number(number) => match i32::try_from(*number) {
                Ok(small) => small.into(),
                Err(_) => number.to_string().into(),
            },
            Self::Message(message) => message.text(language).into(),
        }
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(match text.char_indices().nth(LONGEST_ARGUMENT) {
            Some((cut, _)) => format!("{}…", &text[..cut]),
            None => text.to_owned(),
        })
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Box<Message>> for Argument {
    fn from(message: Box<Message>) -> Self {
        Self::Message(*message)
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_arguments!(i32, i64, u32, u64, usize);

/// Declares an error enum and the message that each variant becomes, with its fields as values.
macro_rules! problems {
    (
        $(#[$doc:meta])*
        enum $name:ident {
            $($variant:ident $({ $($field:ident: $type:ty),* })? = $id:literal,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum $name {
            $($variant $({ $($field: $type),* })?,)*
        }

        impl From<$name> for $crate::core::locale::Message {
            fn from(problem: $name) -> Self {
                match problem {
                    $($name::$variant $({ $($field),* })? => {
                        Self::new($id)$($(.with(stringify!($field), $field))*)?
                    })*
                }
            }
        }
    };
}
pub(crate) use problems;
