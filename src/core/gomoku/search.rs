//! Principal variation search with iterative deepening, shaped by the network's ranking of moves.
//!
//! Nothing is pruned at a node until one of its moves is known not to lose, and an estimate never
//! reaches the range of proven scores. So a proven score is a real win or loss.

use super::cells::CellSet;
use super::fours;
use super::network::{Evaluator, Network};
use super::ordering::{Candidate, History, MoveList, Picker};
use super::pattern::Threat;
use super::position::Position;
use super::pruning::{self, Node, PLY};
use super::score::{PROVEN, WIN, delayed, is_proven, win_in};
use super::table::{Bound, Entry, Table};
use super::threats::Verdict;
use super::{Board, Choice, Point};

const MAX_DEPTH: i32 = 100;
/// Bounds the recursion, to fit a 1 MB stack.
const MAX_PLY: usize = 120;
/// Nodes between two calls of the stop callback: well under a millisecond.
const POLL_INTERVAL: u64 = 128;
/// More than below the root, so that a win by fours once found is found again.
const ROOT_FOURS_BUDGET: i32 = 200;

pub(super) struct Search<'a> {
    position: Position,
    evaluator: Evaluator<'a>,
    table: &'a mut Table,
    /// How much less than even a draw is worth to the side at the root.
    contempt: i32,
    history: History,
    /// Spare move lists, kept to save allocating one at each node.
    lists: Vec<MoveList>,
    nodes: u64,
    node_limit: u64,
    next_poll: u64,
    should_stop: &'a mut dyn FnMut() -> bool,
    stopped: bool,
    /// The best first move so far, and its score.
    best: (usize, i32),
}

impl<'a> Search<'a> {
    pub(super) fn new(
        board: &Board,
        network: &'a Network,
        table: &'a mut Table,
        contempt: i32,
        node_limit: u64,
        should_stop: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        let position = Position::new(board);
        table.start_search();
        Self {
            evaluator: Evaluator::new(network, &position),
            position,
            table,
            contempt,
            history: History::new(),
            lists: Vec::new(),
            nodes: 0,
            node_limit,
            next_poll: 0,
            should_stop,
            stopped: false,
            best: (0, 0),
        }
    }

    /// Chooses a move in a game that is not over.
    pub(super) fn run(mut self) -> Choice {
        let mut depth = 0;
        match self.position.verdict() {
            Verdict::Win { cell, plies } => self.best = (cell, win_in(plies)),
            Verdict::Loss { cell } => self.best = (cell, -win_in(2)),
            Verdict::Forced { cell } => self.best = (cell, 0),
            Verdict::Draw => self.best = (self.likeliest(*self.position.empty()), 0),
            Verdict::Open => depth = self.deepen(),
        }
        Choice {
            point: Point::from_index(self.best.0, self.position.size()),
            score: self.best.1,
            depth: depth as u32,
            nodes: self.nodes,
        }
    }

    fn likeliest(&mut self, cells: CellSet) -> usize {
        let mut list = MoveList::default();
        list.fill(&self.position, cells, &mut self.evaluator, &self.history);
        list.pop().map_or(0, |candidate| candidate.cell)
    }

    /// Searches ever deeper, and returns the last depth completed.
    fn deepen(&mut self) -> i32 {
        let defences = self.position.defences().map(|defences| defences.cells);
        let cells = defences.filter(|cells| !cells.is_empty());
        let estimate = self.evaluator.estimate(&self.position, self.draw_score());
        let first = self.likeliest(cells.unwrap_or(*self.position.empty()));
        self.best = (first, estimate);
        if let Some(entry) = self.table.get(self.key())
            && let Some(cell) = entry.best
            && self.position.empty().contains(cell)
        {
            self.best = (cell, if entry.score >= PROVEN { entry.score } else { estimate });
        }
        // Taking the shortest proof known makes each move bring the five nearer.
        while let Some(attack) =
            self.attack_by_fours((WIN - self.best.1 - 1) as usize, ROOT_FOURS_BUDGET)
        {
            self.best = (attack.cell, win_in(attack.plies));
        }
        if self.best.1 >= PROVEN {
            return 0;
        }
        for depth in 1..=MAX_DEPTH {
            let mut margin = if depth < 4 { 2 * WIN } else { pruning::ASPIRATION };
            let mut alpha = (self.best.1 - margin).max(-PROVEN);
            let mut beta = (self.best.1 + margin).min(PROVEN);
            loop {
                let score = self.expand(Node {
                    depth: depth * PLY,
                    alpha,
                    beta,
                    estimate,
                    hint: Some(self.best.0),
                });
                if self.stopped {
                    return depth - 1;
                }
                self.best.1 = score;
                margin *= 2;
                if is_proven(score) {
                    return depth;
                } else if score <= alpha {
                    alpha = (score - margin).max(-PROVEN);
                } else if score >= beta {
                    beta = (score + margin).min(PROVEN);
                } else {
                    break;
                }
            }
        }
        MAX_DEPTH
    }

    /// The score of the move to `cell`, for the side that makes it.
    fn try_move(&mut self, cell: usize, depth: i32, alpha: i32, beta: i32) -> i32 {
        if self.nodes >= self.next_poll {
            self.next_poll = (self.nodes + POLL_INTERVAL).min(self.node_limit);
            self.stopped = self.stopped || self.nodes >= self.node_limit || (self.should_stop)();
        }
        if self.stopped {
            return 0;
        }
        self.nodes += 1;
        self.table.expect(self.position.hash_after(cell));
        self.position.play(cell);
        let score = -self.search(depth, -beta, -alpha);
        self.position.undo();
        self.evaluator.rewind(&self.position);
        score
    }

    /// Expects the move to be no better than `alpha`, and searches it in full only if it is.
    fn try_later_move(
        &mut self,
        cell: usize,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut score = self.try_move(cell, depth - reduction, alpha, alpha + 1);
        if score > alpha && reduction > 0 && depth > 0 && !is_proven(score) {
            score = self.try_move(cell, depth, alpha, alpha + 1);
        }
        if score > alpha && score < beta && !is_proven(score) {
            score = self.try_move(cell, depth, alpha, beta);
        }
        score
    }

    fn search(&mut self, depth: i32, alpha: i32, beta: i32) -> i32 {
        let ply = self.position.ply();
        match self.position.verdict() {
            Verdict::Win { plies, .. } => return win_in(ply + plies),
            Verdict::Loss { .. } => return -win_in(ply + 2),
            Verdict::Draw => return self.draw_score(),
            Verdict::Forced { cell } => return self.try_move(cell, depth, alpha, beta),
            Verdict::Open => {}
        }
        let depth = if ply < MAX_PLY { depth.max(0) } else { 0 };
        let known = self.table.get(self.key());
        if let Some(entry) = known {
            let score = delayed(entry.score, ply as i32);
            let (at_least, at_most) = (entry.bound != Bound::Upper, entry.bound != Bound::Lower);
            let enough = at_least && score >= beta || at_most && score <= alpha;
            if is_proven(score) || enough && entry.depth >= depth && beta - alpha == 1 {
                return score;
            }
        }
        let estimate = match known {
            Some(entry) => entry.estimate,
            None => self.evaluator.estimate(&self.position, self.draw_score()),
        };
        let mut node =
            Node { depth, alpha, beta, estimate, hint: known.and_then(|entry| entry.best) };
        if node.is_far_ahead(self.position.is_threatened()) {
            return if depth == 0 { estimate } else { (estimate + beta) / 2 };
        }
        if known.is_none()
            && node.may_win_by_fours()
            && let Some(attack) = self.attack_by_fours(usize::MAX, pruning::FOURS_BUDGET)
        {
            let score = win_in(ply + attack.plies);
            self.remember(&node, score, Bound::Exact, Some(attack.cell));
            return score;
        }
        if depth == 0 || node.is_far_behind() {
            if known.is_none() {
                node.depth = 0;
                self.remember(&node, estimate, Bound::Exact, None);
            }
            return estimate;
        }
        node.shorten_if_new();
        self.expand(node)
    }

    fn draw_score(&self) -> i32 {
        if self.position.ply().is_multiple_of(2) { -self.contempt } else { self.contempt }
    }

    /// Scores depend on who is playing for a win, so the table keeps the two cases apart.
    fn key(&self) -> u64 {
        self.position.hash() ^ u64::from(self.draw_score() > 0) << 1
    }

    fn attack_by_fours(&mut self, plies: usize, budget: i32) -> Option<fours::Attack> {
        let allowed = self.node_limit.saturating_sub(self.nodes).min(budget as u64) as u32;
        let mut budget = allowed;
        let attack = fours::find(&mut self.position, plies, &mut budget);
        self.nodes += u64::from(allowed - budget);
        attack
    }

    fn expand(&mut self, node: Node) -> i32 {
        let defences = self.position.defences();
        let list = self.lists.pop().unwrap_or_default();
        let mut picker = Picker::new(&self.position, defences.as_ref(), node.hint, list);
        // The moves outside the defences are never tried: they lose.
        let floor = defences.map(|defences| -win_in(self.position.ply() + defences.plies));
        let score = self.search_moves(&node, &mut picker, floor);
        self.lists.push(picker.into_list());
        score
    }

    fn search_moves(&mut self, node: &Node, picker: &mut Picker, floor: Option<i32>) -> i32 {
        let (is_root, me) = (self.position.ply() == 0, self.position.to_move());
        let is_defence = floor.is_some();
        let (mut alpha, mut best) = (node.alpha, floor.unwrap_or(-WIN));
        let mut best_cell = None;
        let mut failed = CellSet::default();
        let mut is_first = true;
        while let Some(Candidate { cell, surprise }) =
            picker.next(&self.position, &mut self.evaluator, &self.history, best <= -PROVEN)
        {
            let threat = self.position.threat(cell, me);
            let depth = node.child_depth(threat, is_defence);
            let reduction = node.reduction(surprise, is_defence);
            if best > -PROVEN {
                if pruning::is_too_unlikely(depth - reduction, is_root) {
                    break;
                }
                let is_quiet = !is_root && !is_defence && threat == Threat::Nothing;
                if is_quiet && node.is_futile(depth - reduction, alpha) {
                    continue;
                }
            }
            let score = if std::mem::take(&mut is_first) {
                self.try_move(cell, depth, alpha, node.beta)
            } else {
                self.try_later_move(cell, depth, reduction, alpha, node.beta)
            };
            if self.stopped {
                return 0;
            }
            // A move that fails low still replaces one that is proven to lose.
            if is_root && score > best && (score > alpha || best <= -PROVEN) {
                self.best = (cell, if score > -PROVEN { score } else { self.best.1 });
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                best_cell = Some(cell);
                if score >= node.beta {
                    self.history.reward(&self.position, cell, failed, node.depth);
                    break;
                }
            }
            failed.insert(cell);
        }
        let bound = match best_cell {
            _ if best >= node.beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        self.remember(node, best, bound, best_cell.or(node.hint));
        best
    }

    fn remember(&mut self, node: &Node, score: i32, bound: Bound, best: Option<usize>) {
        let entry = Entry {
            score: delayed(score, -(self.position.ply() as i32)),
            bound,
            depth: node.depth,
            estimate: node.estimate,
            best,
        };
        self.table.put(self.key(), entry);
    }
}
