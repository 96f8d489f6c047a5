//! Finds the lines that are there for the person who watches, and solve nothing.

use crate::run::outline::{Life, Line, Role};

/// More texts than this before a wait for a key are the program's result.
const MOST_OPENING_PROMPTS: usize = 2;

/// Marks the closing lines and the free ones.
pub(super) fn mark(lines: &mut [Line]) {
    for line in lines.iter_mut() {
        line.is_free = line.role == Role::Command && line.has_any(&["speed"]);
    }
    let is_at_top = |line: &Line| line.guard.is_none() && line.helper.is_none() && !line.is_free;
    let mut top: Vec<_> = (0..lines.len()).filter(|index| is_at_top(&lines[*index])).collect();
    let count = top.len();
    while let Some(wait) = top.pop_if(|index| only_waits(&lines[*index])) {
        close(lines, wait);
    }
    let has_closing = top.len() < count;
    match top.last().copied() {
        Some(last) if has_closing && lines[last].role == Role::Prompt => {
            close(lines, last);
            top.pop();
        }
        Some(last) if lines[last].role == Role::Loop(Life::Lasting) => {
            lines[last].is_free = lines[last].reads.is_empty();
        }
        _ => {}
    }
    top.retain(|index| !lines[*index].has_any(&["const", "scene", "hide", "screen"]));
    let prompts = top.iter().take_while(|index| lines[**index].role == Role::Prompt).count();
    if let Some(wait) = top.get(prompts).copied().filter(|wait| only_waits(&lines[*wait])) {
        let prompts = &top[prompts.saturating_sub(MOST_OPENING_PROMPTS)..prompts];
        for index in prompts.iter().copied().chain(wait..lines[wait].next) {
            lines[index].is_free = true;
        }
    }
}

fn only_waits(line: &Line) -> bool {
    line.is_pause() || line.role == Role::Loop(Life::Idle)
}

fn close(lines: &mut [Line], first: usize) {
    let next = lines[first].next;
    lines[first..next].iter_mut().for_each(|line| (line.is_closing, line.is_free) = (true, true));
}
