//! A run's state as JSON, which `--state` prints.

use serde_json::{Map, Value, json};

use super::{Datum, Run, Status};

/// The most values written of one variable: whole for any list that a person would read.
const DETAIL: usize = 1_000_000;

impl Run {
    pub(crate) fn state(&self) -> Value {
        let stage = self.stage();
        let cells: Vec<u32> = stage.cells().iter().map(|item| item.number()).collect();
        let mut state = json!({
            "frame": self.frame(),
            "status": match self.status() {
                Status::Running => "running",
                Status::Waiting => "waiting",
                Status::Finished => "finished",
                Status::Error => "error",
            },
            "wizard": {
                "x": stage.wizard.cell.x(),
                "y": stage.wizard.cell.y(),
                "facing": stage.wizard.facing.id(),
                "visible": stage.wizard.visible,
                "costume": stage.wizard.costume.map(|item| item.number()),
                "speed": stage.wizard.speed.level(),
            },
            "cells": cells.chunks(stage.grid().columns() as usize).collect::<Vec<_>>(),
            "printed": stage.console.printed(0).collect::<Vec<_>>(),
            "texts": stage.legible_texts(),
            "variables": null,
            "sounds": stage.sounds,
            "pointer": stage.pointer_visible,
            "picture": self.picture().hash(),
        });
        // The macro would make a second copy of them.
        state["variables"] = record(self.variables(DETAIL));
        state
    }
}

fn record(fields: Vec<(String, Datum)>) -> Value {
    Value::Object(Map::from_iter(fields.into_iter().map(|(name, datum)| (name, value(datum)))))
}

fn value(datum: Datum) -> Value {
    match datum {
        Datum::Nothing => Value::Null,
        Datum::Bool(truth) => truth.into(),
        Datum::Whole(number) => number.into(),
        Datum::Real(number) => number.into(),
        Datum::Text(text) => text.into(),
        Datum::List(items) => items.into_iter().map(value).collect(),
        Datum::Record(fields) => record(fields),
    }
}
