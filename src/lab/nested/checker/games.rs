//! Small games exactly as defined, never simplified, and what the proof's rules ask about them.

use std::collections::HashMap;

pub const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];
pub const INFINITE: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Label {
    /// Right wins outright.
    Fatal,
    Right,
    None,
    Left,
}

/// A place in [`Games`].
pub type Id = usize;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    pub label: Label,
    pub left: Vec<Id>,
    pub right: Vec<Id>,
}

/// A way to rewrite a game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// Right's owning is erased.
    Excused,
    Free,
    Held,
    Strong,
    Target,
}

#[derive(Default)]
pub struct Games {
    all: Vec<Game>,
    /// By game: its need and delay, and the labels that it can end with.
    pace: Vec<(u32, u32)>,
    endings: Vec<Vec<Label>>,
    ids: HashMap<Game, Id>,
    order: HashMap<(Id, Id), bool>,
    images: HashMap<(Id, Role), Id>,
    grids: HashMap<[Label; 9], Id>,
}

impl Games {
    pub fn get(&self, id: Id) -> &Game {
        &self.all[id]
    }

    pub fn need(&self, id: Id) -> u32 {
        self.pace[id].0
    }

    pub fn delay(&self, id: Id) -> u32 {
        self.pace[id].1
    }

    pub fn may_end(&self, id: Id, label: Label) -> bool {
        self.endings[id].contains(&label)
    }

    pub fn ended(&mut self, label: Label) -> Id {
        self.add(label, Vec::new(), Vec::new())
    }

    pub fn add(&mut self, label: Label, left: Vec<Id>, right: Vec<Id>) -> Id {
        let game = Game { label, left, right };
        if let Some(&known) = self.ids.get(&game) {
            return known;
        }
        let mut endings = vec![label];
        endings.extend(
            game.left
                .iter()
                .chain(&game.right)
                .flat_map(|&next| &self.endings[next]),
        );
        endings.sort();
        endings.dedup();
        self.endings.push(endings);
        self.pace.push((self.need_of(&game), self.delay_of(&game)));
        self.ids.insert(game.clone(), self.all.len());
        self.all.push(game);
        self.all.len() - 1
    }

    fn need_of(&self, game: &Game) -> u32 {
        if game.label == Label::Left {
            return 0;
        }
        let least = |game: &Game| {
            game.left
                .iter()
                .map(|&next| self.need(next))
                .fold(INFINITE, u32::min)
        };
        let answered = game.right.iter().map(|&attack| least(self.get(attack)));
        answered.fold(1 + least(game), u32::max).min(INFINITE)
    }

    fn delay_of(&self, game: &Game) -> u32 {
        if game.label < Label::None {
            return 0;
        }
        let after = |&attack: &Id| {
            let answered = self
                .get(attack)
                .left
                .iter()
                .map(|&answer| self.delay(answer));
            answered.fold(1 + self.delay(attack), u32::max)
        };
        game.right.iter().map(after).fold(INFINITE, u32::min)
    }

    /// A real grid with these marks and no line, from the rules of Nested.
    pub fn grid(&mut self, marks: [Label; 9]) -> Id {
        if let Some(&known) = self.grids.get(&marks) {
            return known;
        }
        let [left, right] = [Label::Left, Label::Right].map(|player| {
            let empty = (0..9).filter(|&cell| marks[cell] == Label::None);
            let after = |cell: usize| {
                let mut marks = marks;
                marks[cell] = player;
                let has_line = LINES
                    .iter()
                    .any(|line| line.iter().all(|&cell| marks[cell] == player));
                if has_line || !marks.contains(&Label::None) {
                    self.ended(player)
                } else {
                    self.grid(marks)
                }
            };
            empty.map(after).collect()
        });
        let id = self.add(Label::None, left, right);
        *self.grids.entry(marks).or_insert(id)
    }

    pub fn at_least(&mut self, g: Id, h: Id) -> bool {
        if let Some(&known) = self.order.get(&(g, h)) {
            return known;
        }
        let big = self.get(g).clone();
        let small = self.get(h).clone();
        let holds = small.label == Label::Fatal
            || big.label >= small.label
                && big.right.iter().all(|&gr| {
                    small.right.iter().any(|&hr| self.at_least(gr, hr))
                        || self
                            .get(gr)
                            .left
                            .clone()
                            .into_iter()
                            .any(|grl| self.at_least(grl, h))
                })
                && small.left.iter().all(|&hl| {
                    big.left.iter().any(|&gl| self.at_least(gl, hl))
                        || self
                            .get(hl)
                            .right
                            .clone()
                            .into_iter()
                            .any(|hlr| self.at_least(g, hlr))
                });
        *self.order.entry((g, h)).or_insert(holds)
    }

    pub fn image(&mut self, id: Id, role: Role) -> Id {
        if let Some(&known) = self.images.get(&(id, role)) {
            return known;
        }
        let game = self.get(id).clone();
        let zero = self.ended(Label::None);
        let fatal = self.ended(Label::Fatal);
        let image = match (game.label, role) {
            (Label::Fatal, _) | (Label::Right, Role::Held | Role::Strong) => fatal,
            (Label::Left, Role::Excused) => id,
            (Label::Left, Role::Target) => self.add(Label::None, vec![zero], Vec::new()),
            (Label::Left | Label::Right, _) => zero,
            (Label::None, _) => {
                let left = game
                    .left
                    .iter()
                    .map(|&next| self.image(next, role))
                    .collect();
                let mut right: Vec<_> = game
                    .right
                    .iter()
                    .map(|&next| self.image(next, role))
                    .collect();
                if role == Role::Strong && self.need(id) == INFINITE {
                    right.push(fatal);
                }
                self.add(Label::None, left, right)
            }
        };
        *self.images.entry((id, role)).or_insert(image)
    }
}
