use crate::vectors::{replay, rows};
use ninefold::wire::{Answer, Reply, Request, Task};
use ninefold::{Cell, Engine, Level, Limits, Service};

/// Sends a request as the page does, through JSON.
fn send(service: &mut Service, id: u32, task: Task) {
    let text = serde_json::to_string(&Request { id, task }).unwrap();
    service.accept(serde_json::from_str(&text).unwrap());
}

fn last_answer(service: &mut Service, id: u32) -> Answer {
    let mut last = None;
    while service.is_busy() {
        if let Some(Reply::To {
            id: answered,
            answer,
        }) = service.work()
        {
            assert_eq!(answered, id);
            last = Some(answer);
        }
    }
    last.unwrap()
}

#[test]
fn a_new_request_replaces_endless_work_and_stop_ends_it() {
    let mut service = Service::default();
    let position = *replay("ultimate", crate::OUT_OF_BOOK).board();
    send(
        &mut service,
        1,
        Task::Analyze {
            position,
            limits: Limits::NONE,
        },
    );
    let Some(Reply::To {
        answer: Answer::Hints { hints, done: false },
        ..
    }) = service.work()
    else {
        panic!("no first hints")
    };
    assert_eq!(hints.len(), 9);

    let limits = Limits::nodes(500_000);
    send(
        &mut service,
        2,
        Task::Choose {
            position,
            level: Level::Best,
            seed: 5,
            limits,
        },
    );
    assert_eq!(
        last_answer(&mut service, 2),
        Answer::Move(
            Engine::new()
                .choose(&position, Level::Best, 5, limits)
                .unwrap()
        )
    );

    send(
        &mut service,
        3,
        Task::Analyze {
            position,
            limits: Limits::NONE,
        },
    );
    send(&mut service, 4, Task::Stop);
    assert_eq!((service.work(), service.is_busy()), (None, false));
}

#[test]
fn senseless_requests_are_refused_with_the_cause() {
    let mut service = Service::default();
    let position = *replay("classic", "11 21 12 22 13").board();
    let refusal = Answer::Refused("the game has already ended".to_owned());
    send(
        &mut service,
        1,
        Task::Choose {
            position,
            level: Level::Easy,
            seed: 0,
            limits: Limits::NONE,
        },
    );
    assert_eq!(last_answer(&mut service, 1), refusal);
    send(
        &mut service,
        2,
        Task::Explain {
            position,
            cell: Cell::new(2, 2).unwrap(),
        },
    );
    assert_eq!(last_answer(&mut service, 2), refusal);
}

#[test]
fn every_position_of_the_recorded_games_survives_the_wire() {
    for row in rows(include_str!("../vectors/games.tsv")) {
        for game in std::iter::successors(Some(replay(row[0], row[1])), ninefold::Game::take_back) {
            let text = serde_json::to_string(game.board()).unwrap();
            assert_eq!(
                &serde_json::from_str::<ninefold::Position>(&text).unwrap(),
                game.board()
            );
        }
    }
}

#[test]
fn it_rests_once_after_its_first_9x9_hints() {
    let mut service = Service::default();
    let mut rests_over = |variant, moves| {
        let position = *replay(variant, moves).board();
        let limits = Limits::NONE;
        send(&mut service, 1, Task::Analyze { position, limits });
        [(); 2].map(|()| {
            service.work();
            service.take_rest().is_some()
        })
    };
    assert_eq!(rests_over("classic", "22"), [false, false]);
    assert_eq!(rests_over("nested", "55"), [true, false]);
    assert_eq!(rests_over("ultimate", crate::OUT_OF_BOOK), [false, false]);
}
