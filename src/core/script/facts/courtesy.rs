//! Finds the lines that are there for the person who watches, and solve nothing.

use std::collections::BTreeMap;

use crate::core::judging::outline::{Life, Line, Request, Role};
use crate::core::locale::Keyword;

/// More texts than this before a wait for a key are the program's result.
const MOST_OPENING_PROMPTS: usize = 2;

/// What an endless last loop may do for nothing.
const FANFARE_WORDS: [&str; 4] = ["beep", "tone", "wait", "next_frame"];

/// Marks the closing lines, the free ones, and those that lead to a request. `helpers` has the
/// first line of each, by the number of its name.
pub(super) fn mark(lines: &mut [Line], helpers: &BTreeMap<usize, usize>) {
    mark_lead_ins(lines);
    for line in lines.iter_mut() {
        line.is_free = line.role == Role::Command && line.has_any(&["speed"]);
    }
    let is_at_top = |line: &Line| {
        line.guard.is_none() && line.helper.is_none() && !line.is_free && !line.has(Keyword::When)
    };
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
            let next = lines[last].next;
            let is_fanfare = |line: &Line| line.reads.is_empty() && line.has_any(&FANFARE_WORDS);
            if lines[last + 1..next].iter().all(is_fanfare) {
                lines[last + 1..next].iter_mut().for_each(|line| line.is_free = true);
            }
            lines[last].is_free = lines[last].reads.is_empty();
        }
        _ => {}
    }
    let prepares =
        |line: &Line| line.has(Keyword::Const) || line.has_any(&["scene", "hide", "screen"]);
    top.retain(|index| !prepares(&lines[*index]));
    let prompts = top.iter().take_while(|index| lines[**index].role == Role::Prompt).count();
    if let Some(wait) = top.get(prompts).copied().filter(|wait| only_waits(&lines[*wait])) {
        let prompts = &top[prompts.saturating_sub(MOST_OPENING_PROMPTS)..prompts];
        for index in prompts.iter().copied().chain(wait..lines[wait].next) {
            lines[index].is_free = true;
        }
    }
    if let Some(call) = top.first().copied()
        && let Some(helper) = opening_helper(lines, call, helpers)
    {
        for index in (helper..lines[helper].next).chain([call]) {
            lines[index].is_free = true;
        }
    }
}

/// The helper that a line calls, if that is only a "press a key" and has no other call.
fn opening_helper(lines: &[Line], call: usize, helpers: &BTreeMap<usize, usize>) -> Option<usize> {
    let [name] = lines[call].reads[..] else { return None };
    let helper = *helpers.get(&name)?;
    let (wait, prompts) = lines[helper + 1..lines[helper].next].split_last()?;
    let is_opening = lines[call].role == Role::Other
        && wait.is_pause()
        && prompts.len() <= MOST_OPENING_PROMPTS
        && prompts.iter().all(|line| line.role == Role::Prompt)
        && lines.iter().filter(|line| line.reads.contains(&name)).count() == 1;
    is_opening.then_some(helper)
}

fn mark_lead_ins(lines: &mut [Line]) {
    for index in (1..lines.len()).rev() {
        let (line, next) = (&lines[index - 1], &lines[index]);
        if line.role == Role::Prompt && (line.guard, line.helper) == (next.guard, next.helper) {
            lines[index - 1].leads_to = match next {
                _ if next.has_any(&["ask", "ask_number"]) => Some(Request::Answer),
                _ if next.is_pause() => Some(Request::Key),
                _ => next.leads_to,
            };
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
