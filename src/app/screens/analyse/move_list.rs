//! The tree as a list to be read in order, with each variation after the move that it replaces.

use super::review_view::ReviewView;
use crate::coach::Judgement;
use crate::game::{Mark, Node, Tree};
use crate::rules::{Board, Cell, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveView {
    /// The moves up to and including this one.
    pub path: Vec<Cell>,
    pub cell: Cell,
    pub player: Player,
    /// What the review made of it, if it is a mistake.
    pub mistake: Option<Judgement>,
    /// The person's own, or `?!` for one of the review's largest drops.
    pub mark: Option<Mark>,
    pub comment: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveEntry {
    Move(MoveView),
    Variation(Vec<MoveEntry>),
}

impl MoveEntry {
    /// Tells it from the other entries of its line.
    pub fn key(&self) -> String {
        match self {
            Self::Move(view) => format!("{}.{}", view.path.len(), view.cell),
            Self::Variation(entries) => entries.first().map(Self::key).unwrap_or_default(),
        }
    }
}

pub(super) fn entries(tree: &Tree, review: Option<&ReviewView>) -> Vec<MoveEntry> {
    let first = tree.start().turn();
    let entry = |before: &[Cell], cell: Cell| {
        let path = [before, &[cell]].concat();
        let review = review.filter(|it| it.moves.starts_with(&path));
        let judged = review.map(|it| it.graph[path.len()]);
        let drop = judged.and_then(|it| it.is_drop.then_some(Mark::Dubious));
        let node = tree.node(&path);
        MoveEntry::Move(MoveView {
            mark: node.and_then(Node::mark).or(drop),
            comment: node.and_then(Node::comment).map(str::to_owned),
            path,
            cell,
            player: [first, first.other()][before.len() % 2],
            mistake: judged.and_then(|it| it.mistake),
        })
    };
    let mut list = Vec::new();
    add_line(&mut list, tree.root(), Vec::new(), &entry);
    list
}

fn add_line(
    list: &mut Vec<MoveEntry>,
    mut node: &Node,
    mut path: Vec<Cell>,
    entry: &dyn Fn(&[Cell], Cell) -> MoveEntry,
) {
    while let Some((cell, next)) = node.children().next() {
        list.push(entry(&path, cell));
        for (other, branch) in node.children().skip(1) {
            let mut variation = vec![entry(&path, other)];
            add_line(
                &mut variation,
                branch,
                [&path[..], &[other]].concat(),
                entry,
            );
            list.push(MoveEntry::Variation(variation));
        }
        path.push(cell);
        node = next;
    }
}
