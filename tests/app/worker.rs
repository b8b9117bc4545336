//! The real engine in place of the worker, with node budgets in place of its clock.

use ninefold::app::{Action, EngineEvent};
use ninefold::wire::{Answer, Request, Task};
use ninefold::{Board, Engine, Hint, Limits, Position};
use std::cell::RefCell;

/// Positions with no more open cells than this get all that the page asks for, which is enough to
/// solve them. The rest get a glance at most.
pub const SOLVED_UP_TO: usize = 18;
const GLANCE: u64 = 1_000;
const NODES_A_MILLISECOND: u64 = 2_500;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
}

/// The nodes that `limits` allow, as the worker reads them from the wire.
fn nodes(limits: Limits) -> u64 {
    let sent = serde_json::to_value(limits).unwrap();
    let of_time = sent["millis"].as_u64().map(|it| it * NODES_A_MILLISECOND);
    let nodes = sent["nodes"].as_u64().into_iter().chain(of_time);
    nodes.min().unwrap_or(u64::MAX)
}

fn budget(position: &Position, asked: Limits) -> Limits {
    Limits::nodes(match position.open_cells().len() {
        ..=SOLVED_UP_TO => nodes(asked),
        _ => nodes(asked).min(GLANCE),
    })
}

/// The worker's last answer to `request`.
pub fn answer(request: &Request) -> Action {
    let answer = ENGINE.with_borrow_mut(|engine| match &request.task {
        Task::Analyze { position, limits } => Answer::Hints {
            hints: engine.analyze(position, budget(position, *limits)),
            done: true,
        },
        Task::Choose {
            position,
            level,
            seed,
            limits,
        } => {
            let limits = Limits::nodes(nodes(*limits).min(GLANCE));
            let chosen = engine.choose(position, *level, u64::from(*seed), limits);
            Answer::Move(chosen.unwrap())
        }
        Task::Explain { position, cell }
        | Task::Line {
            position,
            hint: Hint { cell, .. },
        } => Answer::Line(
            engine
                .explain(position, *cell, budget(position, Limits::default()))
                .unwrap(),
        ),
        task => panic!("the page has no use for {task:?}"),
    });
    let id = request.id;
    EngineEvent::Answered { id, answer }.into()
}
