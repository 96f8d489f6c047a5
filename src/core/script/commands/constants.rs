//! The built-in names that stand for one value.

use crate::core::bank::Facing;
use crate::core::canvas::Colour;
use crate::core::script::value::Value;

/// Each word's id and its value.
pub(in crate::core::script) const CONSTANTS: [(&str, Value); 26] = [
    ("true", Value::Bool(true)),
    ("false", Value::Bool(false)),
    ("nothing", Value::Nothing),
    ("infinite", Value::Infinite),
    ("forever", Value::Infinite),
    ("pi", Value::Real(std::f64::consts::PI)),
    ("east", Value::Facing(Facing::East)),
    ("south", Value::Facing(Facing::South)),
    ("west", Value::Facing(Facing::West)),
    ("north", Value::Facing(Facing::North)),
    ("black", Value::Colour(Colour::BLACK)),
    ("white", Value::Colour(Colour::WHITE)),
    ("grey", Value::Colour(Colour::GREY)),
    ("dark_grey", Value::Colour(Colour::DARK_GREY)),
    ("light_grey", Value::Colour(Colour::LIGHT_GREY)),
    ("red", Value::Colour(Colour::RED)),
    ("orange", Value::Colour(Colour::ORANGE)),
    ("yellow", Value::Colour(Colour::YELLOW)),
    ("brown", Value::Colour(Colour::BROWN)),
    ("green", Value::Colour(Colour::GREEN)),
    ("dark_green", Value::Colour(Colour::DARK_GREEN)),
    ("blue", Value::Colour(Colour::BLUE)),
    ("dark_blue", Value::Colour(Colour::DARK_BLUE)),
    ("light_blue", Value::Colour(Colour::LIGHT_BLUE)),
    ("purple", Value::Colour(Colour::PURPLE)),
    ("pink", Value::Colour(Colour::PINK)),
];
