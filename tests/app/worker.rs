//! The real engine in place of the worker, with node budgets in place of its clock.

use ninefold::app::{Action, EngineEvent};
use ninefold::wire::{Answer, Request, Task};
use ninefold::{Board, Engine, Limits, Position};
use std::cell::RefCell;

/// Positions with no more open cells than this are solved. The rest get a glance.
pub const SOLVED_UP_TO: usize = 18;
const GLANCE: Limits = Limits::nodes(1_000);

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
}

fn limits(position: &Position) -> Limits {
    match position.open_cells().len() {
        ..=SOLVED_UP_TO => Limits::NONE,
        _ => GLANCE,
    }
}

/// The worker's last answer to `request`.
pub fn answer(request: &Request) -> Action {
    let answer = ENGINE.with_borrow_mut(|engine| match &request.task {
        Task::Analyze { position, .. } => Answer::Hints {
            hints: engine.analyze(position, limits(position)),
            done: true,
        },
        Task::Choose {
            position,
            level,
            seed,
            ..
        } => {
            let chosen = engine.choose(position, *level, u64::from(*seed), GLANCE);
            Answer::Move(chosen.unwrap())
        }
        Task::Explain { position, cell } => {
            Answer::Line(engine.explain(position, *cell, limits(position)).unwrap())
        }
        task => panic!("the page has no use for {task:?}"),
    });
    let id = request.id;
    EngineEvent::Answered { id, answer }.into()
}
