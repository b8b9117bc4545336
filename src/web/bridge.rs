//! Keeps the engine's workers busy with the page's request.

use super::browser::dom::{self, AfterPaint};
use super::connection::{Connection, Report, Slot, later};
use crate::app::{EngineEvent, Team};
use crate::protocol::wire::{Request, Task};
use gloo::timers::callback::Timeout;
use std::{cell::RefCell, rc::Rc};

pub struct Bridge {
    /// By worker.
    slots: Vec<Slot>,
    team: Rc<RefCell<Team>>,
    report: Report,
    generation: Option<u32>,
    asked: Option<u32>,
    asking: Option<AfterPaint>,
    no_start: Option<Timeout>,
}

impl Bridge {
    /// `report` is never called from within [`Bridge::keep_to`].
    pub fn new(report: Report) -> Self {
        Self {
            slots: Vec::new(),
            team: Rc::default(),
            report,
            generation: None,
            asked: None,
            asking: None,
            no_start: None,
        }
    }

    pub fn keep_to(&mut self, generation: Option<u32>, request: Option<&Request>) {
        if self.generation != generation {
            (self.generation, self.asked, self.no_start) = (generation, None, None);
            self.slots.drain(..).for_each(|slot| drop(slot.take()));
            self.team = Rc::default();
            generation.into_iter().for_each(|it| self.add_worker(it));
        }
        if self.asked == request.map(|it| it.id) {
            return;
        }
        self.asked = request.map(|it| it.id);
        // After a failure one worker carries on alone, in case the cause was a lack of memory.
        if generation == Some(0) && request.is_some_and(Team::can_share) {
            let size = Team::size(dom::cores(), dom::gigabytes());
            (self.slots.len()..size).for_each(|_| self.add_worker(0));
        }
        self.slots.iter().for_each(|slot| ask(slot, None));
        let (slots, team) = (self.slots.clone(), Rc::clone(&self.team));
        let divide = move |request| {
            for (worker, request) in team.borrow_mut().divide(request) {
                (slots.get(worker).into_iter()).for_each(|slot| ask(slot, Some(request.clone())));
            }
        };
        self.asking = None;
        match request.cloned() {
            // A review asks fifty short questions in a row, and a frame's wait would double each.
            Some(it) if matches!(it.task, Task::Analyze { limits, .. } if limits.nodes.is_some()) => {
                divide(it)
            }
            // On few cores a search slows the drawing of the very change that asked for it.
            Some(it) => self.asking = Some(dom::after_paint(Box::new(move || divide(it)))),
            None => {}
        }
    }

    fn add_worker(&mut self, generation: u32) {
        let (worker, slot) = (self.slots.len(), Slot::default());
        let (team, report) = (Rc::clone(&self.team), Rc::clone(&self.report));
        let hear: Report = Rc::new(move |event: EngineEvent| {
            let heard = team.borrow_mut().hear(worker, event);
            heard.into_iter().for_each(&*report);
        });
        match Connection::start(&slot, &hear, generation) {
            Ok(connection) => drop(slot.replace(Some(connection))),
            Err(fault) => self.no_start = Some(later(&self.report, 0, fault)),
        }
        self.slots.push(slot);
    }
}

fn ask(slot: &Slot, request: Option<Request>) {
    if let Some(connection) = slot.borrow_mut().as_mut() {
        connection.ask(request);
    }
}
