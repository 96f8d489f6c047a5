//! Piškvorky: openings, and the engines' protocol from the engine's side and from the manager's.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::{self, BufReader, Read, Write};

use super::Verdict;
use crate::core::gomoku::Board;
use crate::core::locale::{Message, decode};
use crate::desktop::pbrain;
use crate::desktop::tournament::{hear, named_square, parse_openings};

/// Sent before each line, so that the engine thinks briefly whatever else it has been told.
const HURRY: &[u8] = b"INFO max_node 30\nINFO max_memory 1\n";

fn samples(texts: &[&str]) -> Vec<Vec<u8>> {
    texts.iter().map(|text| text.as_bytes().to_vec()).collect()
}

pub(super) fn openings_samples() -> Vec<Vec<u8>> {
    samples(&[
        "f7 e10 c11\n# even\n\"A1\",b2;c3\n",
        "a1 a2 b1 b2 c1 c2 d1 d2\nl12\n",
        "0,0, 1,1, -1,2\nf6g7e8\n",
    ])
}

pub(super) fn openings(bytes: &[u8]) -> Verdict {
    let empty = Board::new(12, Some(20)).expect("the size is allowed");
    for opening in parse_openings(&decode(bytes)?, &empty)? {
        assert!(opening.outcome().is_none() && opening.stones_left() > 0);
        let written: String = opening.stones().iter().map(|(at, _)| format!("{at} ")).collect();
        let again = parse_openings(&written, &empty).expect("it was read before");
        assert_eq!(again[0].stones(), opening.stones());
    }
    Ok(())
}

pub(super) fn engine_samples() -> Vec<Vec<u8>> {
    samples(&[
        "START 15\nINFO timeout_turn 50\nINFO rule 0\nBEGIN\nTURN 0,1\nTAKEBACK 0,1\nABOUT\nEND\n",
        "start 5\r\nINFO max_moves 9\r\nBOARD\r\n1,1,1\r\n2,2,2\r\nDONE\r\nRESTART\r\nTURN 4,4\r\n",
        "START 20\nINFO level 2\nINFO time_left -5\nINFO timeout_match 9\nINFO seed 3\nTURN 19,0\n",
        "START 9\nSWAP2BOARD\nDONE\nSWAP2BOARD\n4,4\n4,5\n0,0\nDONE\nINFO rule 1\nBOARD\n4,4,3\n1,1,1\nDONE\n",
    ])
}

/// Each line that was sent, with what the engine wrote before it read the next one.
#[derive(Default)]
struct Transcript(RefCell<Vec<(String, Vec<u8>)>>);

struct Manager<'a, Lines>(&'a Transcript, Lines);

impl<'a, Lines: Iterator<Item = &'a [u8]>> Read for Manager<'_, Lines> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(line) = self.1.next() else { return Ok(0) };
        let command = String::from_utf8_lossy(line).trim_start_matches('\u{feff}').to_owned();
        self.0.0.borrow_mut().push((command.trim().to_ascii_uppercase(), Vec::new()));
        [HURRY, line].concat().as_slice().read(buffer)
    }
}

impl Write for &Transcript {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().last_mut().expect("it speaks only when asked").1.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The engine gives at most one answer to a line, our manager understands it, and a move is to an
/// empty square of the board.
pub(super) fn engine(bytes: &[u8]) -> Verdict {
    let transcript = Transcript::default();
    let manager = Manager(&transcript, bytes.split_inclusive(|byte| *byte == b'\n'));
    pbrain::serve(BufReader::with_capacity(HURRY.len() + bytes.len(), manager), &transcript)
        .expect("memory does not fail");
    // `taken` has only the stones that are surely there.
    let (mut size, mut taken, mut listed, mut verdict) = (0, BTreeSet::new(), Vec::new(), Ok(()));
    for (command, output) in transcript.0.take() {
        let (word, rest) = command.split_once(char::is_whitespace).unwrap_or((&command, ""));
        let output = String::from_utf8(output).expect("it writes ASCII");
        let answers: Vec<_> = output.lines().filter(|line| !line.starts_with("MESSAGE ")).collect();
        let answer = match answers[..] {
            [] if word.ends_with("BOARD") => {
                listed.clear();
                continue;
            }
            [] => {
                listed.extend(command.rsplit_once(',').and_then(|(at, _)| named_square(at)));
                continue;
            }
            [answer] => answer,
            _ => panic!("{command}: {output}"),
        };
        match (word, hear(answer.as_bytes(), named_square)) {
            (_, Some(Ok(square @ (x, y)))) => {
                if word == "DONE" {
                    taken = listed.drain(..).collect();
                }
                taken.extend(named_square(rest).filter(|_| word == "TURN"));
                assert!((0..size).contains(&x) && (0..size).contains(&y) && taken.insert(square));
            }
            (_, Some(Err(refusal))) => {
                taken.retain(|_| word != "DONE");
                verdict = Err(refusal);
            }
            ("START" | "RESTART", None) => {
                size = rest.trim().parse().ok().filter(|_| word == "START").unwrap_or(size);
                taken.clear();
            }
            ("TAKEBACK", None) => taken.retain(|square| Some(*square) != named_square(rest)),
            ("DONE", None) if answer != "UNKNOWN command" => {
                assert!(
                    answer == "SWAP" || answer.split(' ').filter_map(named_square).count() == 3
                );
                taken.clear();
            }
            ("ABOUT", None) => assert!(answer.starts_with("name=")),
            (_, None) => assert_eq!(answer, "UNKNOWN command"),
        }
    }
    verdict
}

pub(super) fn manager_samples() -> Vec<Vec<u8>> {
    samples(&["OK\nMESSAGE depth 3, nodes 5\n7,8\n", " 3 , -1\r\n", "DEBUG 1,2\nerror no, 5\n"])
}

/// A move is heard only in a line that is just two numbers, and a refusal fits one line of a report.
pub(super) fn manager(bytes: &[u8]) -> Verdict {
    for line in bytes.split_inclusive(|byte| *byte == b'\n') {
        let printable = |message: &Message| {
            assert!(
                !message.text(crate::core::locale::Language::English).contains(char::is_control)
            );
        };
        if let Some((x, y)) = hear(line, named_square).transpose().inspect_err(printable)? {
            assert!(!line.iter().any(u8::is_ascii_alphabetic));
            assert_eq!(hear(format!("{x},{y}\n").as_bytes(), named_square), Some(Ok((x, y))));
        }
    }
    Ok(())
}
