//! Commands that paint shapes and read colours.

use super::parameter::{COLOUR, Kind, PAINT, POINTS, PX, PX2, PY, PY2, Parameter, THICKNESS};
use super::{Command, DONE, does, gives};
use crate::core::canvas::{Colour, Rect};
use crate::core::script::call::{Call, Reply, pixel};
use crate::core::script::value::Value;

const WIDTH: Parameter = Parameter::new("width", Kind::Number).like("100");
const HEIGHT: Parameter = Parameter::new("height", Kind::Number).like("50");
const RADIUS: Parameter = Parameter::new("radius", Kind::NotNegative).like("50");
const STROKE: Parameter = THICKNESS.or(Value::Whole(1));
const AMOUNT: Kind = Kind::Between(0, 255);

pub(super) const COMMANDS: &[Command] = &[
    does("line", &[PX, PY, PX2, PY2, PAINT, STROKE], |call| {
        let (from, to, colour, width) =
            (call.point(0), call.point(2), call.colour(4), call.thickness(5));
        call.world.canvas().line(from, to, width, colour);
        call.stroked(from, to, width);
        DONE
    }),
    does("rectangle", &[PX, PY, WIDTH, HEIGHT, PAINT, STROKE], |call| {
        let (rect, colour, border) = (call.rect(0), call.colour(4), call.thickness(5));
        call.world.canvas().outline_rect(rect, border, colour);
        call.painted(rect)
    }),
    does("filled_rectangle", &[PX, PY, WIDTH, HEIGHT, PAINT], |call| {
        let rect = call.rect(0);
        call.work += call.world.stage.texts.label_count() as u64 / 16;
        call.world.stage.cover(rect, call.colour(4));
        call.painted(rect)
    }),
    does("ellipse", &[PX, PY, WIDTH, HEIGHT, PAINT, STROKE], |call| {
        ellipse(call, call.rect(0), Some(call.thickness(5)), call.colour(4))
    }),
    does("filled_ellipse", &[PX, PY, WIDTH, HEIGHT, PAINT], |call| {
        ellipse(call, call.rect(0), None, call.colour(4))
    }),
    does("circle", &[PX, PY, RADIUS, PAINT, STROKE], |call| {
        ellipse(call, around_circle(call), Some(call.thickness(4)), call.colour(3))
    }),
    does("filled_circle", &[PX, PY, RADIUS, PAINT], |call| {
        ellipse(call, around_circle(call), None, call.colour(3))
    }),
    does("polygon", &[POINTS, PAINT, STROKE], |call| polygon(call, Some(call.thickness(2)))),
    does("filled_polygon", &[POINTS, PAINT], |call| polygon(call, None)),
    does("dot", &[PX, PY, PAINT], |call| {
        let ((x, y), colour) = (call.point(0), call.colour(2));
        call.world.canvas().blend(x, y, colour, u8::MAX);
        DONE
    }),
    does("fill", &[PX, PY, PAINT], |call| {
        let ((x, y), colour) = (call.point(0), call.colour(2));
        call.work += call.world.canvas().flood(x, y, colour) / 4;
        DONE
    }),
    gives("pixel", &[PX, PY], |call| {
        let (x, y) = call.point(0);
        Ok(call.watched_stage().background().pixel(x, y).map_or(Value::Nothing, Value::Colour))
    }),
    gives(
        "rgb",
        &[
            Parameter::new("red", AMOUNT).like("100"),
            Parameter::new("green", AMOUNT).like("100"),
            Parameter::new("blue", AMOUNT).like("200"),
        ],
        |call| {
            let [red, green, blue] = [0, 1, 2].map(|index| call.whole(index) as u8);
            Ok(Value::Colour(Colour::rgb(red, green, blue)))
        },
    ),
    gives("colour_parts", &[COLOUR], |call| {
        call.new_list(call.colour(0).parts().map(|amount| Value::Whole(amount.into())).to_vec())
    }),
];

fn around_circle(call: &Call<'_>) -> Rect {
    let ((x, y), (radius, _)) = (call.point(0), call.point(2));
    Rect::new(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1)
}

fn ellipse(call: &mut Call<'_>, rect: Rect, border: Option<i32>, colour: Colour) -> Reply {
    call.world.canvas().ellipse(rect, border, colour);
    call.work += rect.intersect(call.world.stage.background().bounds()).height as u64;
    call.painted(rect)
}

fn polygon(call: &mut Call<'_>, border: Option<i32>) -> Reply {
    let (corners, colour): (Vec<_>, _) =
        (call.points(0).into_iter().map(pixel).collect(), call.colour(1));
    call.world.canvas().polygon(&corners, border, colour);
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        call.work += 1;
        call.stroked(*from, *to, border.unwrap_or(1));
    }
    if border.is_some() {
        return DONE;
    }
    let screen = call.world.stage.background().bounds();
    let ends = |side: fn(&(i32, i32)) -> i32| {
        corners.iter().map(side).min().zip(corners.iter().map(side).max())
    };
    let (Some((left, right)), Some((top, bottom))) =
        (ends(|corner| corner.0), ends(|corner| corner.1))
    else {
        return DONE;
    };
    let around = Rect::new(left, top, right - left, bottom - top).intersect(screen);
    call.work += around.height as u64 * corners.len() as u64 / 8;
    call.painted(around)
}
