//! The built-in names that stand for one value.

use crate::core::bank::Facing;
use crate::core::canvas::Colour;
use crate::core::locale::{Keyword, Word};
use crate::core::script::value::Value;

/// Each word and its value.
pub(in crate::core::script) const CONSTANTS: [(Word, Value); 26] = [
    (Word::Id("true"), Value::Bool(true)),
    (Word::Id("false"), Value::Bool(false)),
    (Word::Id("nothing"), Value::Nothing),
    (Word::Id("infinite"), Value::Infinite),
    (Word::Keyword(Keyword::Forever), Value::Infinite),
    (Word::Id("pi"), Value::Real(std::f64::consts::PI)),
    (Word::Id("east"), Value::Facing(Facing::East)),
    (Word::Id("south"), Value::Facing(Facing::South)),
    (Word::Id("west"), Value::Facing(Facing::West)),
    (Word::Id("north"), Value::Facing(Facing::North)),
    (Word::Id("black"), Value::Colour(Colour::BLACK)),
    (Word::Id("white"), Value::Colour(Colour::WHITE)),
    (Word::Id("grey"), Value::Colour(Colour::GREY)),
    (Word::Id("dark_grey"), Value::Colour(Colour::DARK_GREY)),
    (Word::Id("light_grey"), Value::Colour(Colour::LIGHT_GREY)),
    (Word::Id("red"), Value::Colour(Colour::RED)),
    (Word::Id("orange"), Value::Colour(Colour::ORANGE)),
    (Word::Id("yellow"), Value::Colour(Colour::YELLOW)),
    (Word::Id("brown"), Value::Colour(Colour::BROWN)),
    (Word::Id("green"), Value::Colour(Colour::GREEN)),
    (Word::Id("dark_green"), Value::Colour(Colour::DARK_GREEN)),
    (Word::Id("blue"), Value::Colour(Colour::BLUE)),
    (Word::Id("dark_blue"), Value::Colour(Colour::DARK_BLUE)),
    (Word::Id("light_blue"), Value::Colour(Colour::LIGHT_BLUE)),
    (Word::Id("purple"), Value::Colour(Colour::PURPLE)),
    (Word::Id("pink"), Value::Colour(Colour::PINK)),
];
