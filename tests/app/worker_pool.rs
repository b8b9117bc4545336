//! Hints shared among several workers, each a real engine service.

use crate::tab::{cell, vectors};
use ninefold::app::{EngineEvent, WorkerPool};
use ninefold::wire::{Answer, Reply, Request, Task};
use ninefold::{Board, Engine, Hint, Limits, Player, Position, Service, Variant};

const LONG: Limits = Limits::millis(600_000);

fn pool(workers: usize) -> WorkerPool {
    let mut pool = WorkerPool::default();
    for worker in 0..workers {
        let heard = pool.hear(worker, EngineEvent::Ready);
        assert_eq!(heard.is_some(), worker == 0);
    }
    pool
}

fn analyze(position: Position, limits: Limits) -> Request {
    let task = Task::Analyze { position, limits };
    Request { id: 7, task }
}

fn answered(hints: Vec<Hint>, done: bool) -> EngineEvent {
    let answer = Answer::Hints { hints, done };
    EngineEvent::Answered { id: 7, answer }
}

/// All that the page hears, as the workers take turns.
fn heard(pool: &mut WorkerPool, request: Request) -> Vec<EngineEvent> {
    let start = |(worker, request)| {
        let mut service = Service::default();
        service.accept(request);
        (worker, service)
    };
    let mut services: Vec<_> = pool.divide(request).into_iter().map(start).collect();
    let mut heard = Vec::new();
    while services.iter().any(|it| it.1.is_busy()) {
        for (worker, service) in &mut services {
            if let Some(Reply::To { id, answer }) = service.work() {
                heard.extend(pool.hear(*worker, EngineEvent::Answered { id, answer }));
            }
        }
    }
    heard
}

#[test]
fn any_number_of_workers_give_one_engines_exact_hints() {
    let mut rows = vectors("endgames");
    rows.retain(|row| row[0] != "nested");
    assert!(rows.len() > 200);
    for (number, row) in rows.iter().step_by(20).enumerate() {
        let empty = Position::new(row[0].parse().unwrap(), Player::X);
        let position = (row[1].split(' ')).fold(empty, |board, it| board.play(cell(it)).unwrap());
        let exact = Engine::new().analyze(&position, Limits::NONE);
        let heard = heard(&mut pool(2 + number % 3), analyze(position, LONG));
        assert_eq!(heard.last(), Some(&answered(exact, true)), "{position}");
    }
}

#[test]
fn the_page_hears_once_every_worker_has_spoken_or_finished() {
    let position = Position::new(Variant::Ultimate, Player::X);
    let hints = Engine::new().analyze(&position, Limits::nodes(100));
    let mut pool = pool(2);
    pool.divide(analyze(position, LONG));
    let mut say = |worker, done| {
        let share = hints.iter().copied().skip(worker).step_by(2);
        pool.hear(worker, answered(share.collect(), done))
    };
    assert_eq!([say(1, false), say(1, false)], [None, None]);
    assert_eq!(say(0, false), Some(answered(hints.clone(), false)));
    assert_eq!(say(0, true), None);
    assert_eq!(say(1, false), Some(answered(hints.clone(), false)));
    assert_eq!(say(1, true), Some(answered(hints.clone(), true)));
}

#[test]
fn the_leader_alone_has_reviews_nested_and_all_work_until_a_helper_has_loaded() {
    for (workers, variant, limits) in [
        (3, Variant::Ultimate, Limits::nodes(50_000)),
        (3, Variant::Nested, LONG),
        (3, Variant::Classic, LONG),
        (1, Variant::Ultimate, LONG),
    ] {
        let request = analyze(Position::new(variant, Player::X), limits);
        assert_eq!(pool(workers).divide(request.clone()), [(0, request)]);
    }
}

#[test]
fn a_helpers_failure_is_heard_and_its_slow_download_is_not() {
    let heard = [EngineEvent::Slow, EngineEvent::Failed].map(|it| pool(1).hear(1, it));
    assert_eq!(heard, [None, Some(EngineEvent::Failed)]);
}

#[test]
fn a_device_gets_the_workers_that_its_cores_and_memory_allow() {
    let devices = [
        (0, None),
        (2, Some(8)),
        (8, Some(2)),
        (8, None),
        (6, Some(8)),
        (64, Some(32)),
    ];
    let sizes = devices.map(|(cores, gigabytes)| WorkerPool::size(cores, gigabytes));
    assert_eq!(sizes, [1, 1, 1, 2, 3, 4]);
}
