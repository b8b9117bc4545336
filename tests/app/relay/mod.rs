//! The way to the relay: delivery, presence, finding it again, and what it can see and do.

mod network;

use RelayEvent::{Connected, Delivered, Disconnected, Heard, Present};
use mqtt_proto::v5::Publish;
use network::{Health, Network};
use ninefold::app::common::{RelayEvent, Subscription};
use ninefold::app::relay::Input;
use ninefold::app::store::Member;

const KEY: [u8; 16] = *b"sixteen bytes...";

fn player(member: Member, text: &str) -> Subscription {
    Subscription {
        member: Some(member),
        text: Some(text.to_owned()),
        ..watcher()
    }
}

fn watcher() -> Subscription {
    Subscription {
        key: KEY.into(),
        member: None,
        text: None,
    }
}

fn heard(text: &str) -> RelayEvent {
    Heard(text.to_owned())
}

/// Ann and Bob, both connected.
fn two_players() -> Network {
    let mut network = Network::default();
    network
        .join("ann", player(1, "A1"))
        .join("bob", player(2, "B1"));
    network.forget_events();
    network
}

/// The last that `events` say of who is present.
fn present(events: &[RelayEvent]) -> Option<&[Member]> {
    events.iter().rev().find_map(|it| match it {
        Present(members) => Some(&members[..]),
        _ => None,
    })
}

fn kept_for(network: &Network, member: Member) -> Publish {
    let mut kept = network.retained.values();
    let is_theirs = |it: &&Publish| it.topic_name.ends_with(&format!("/{member:08x}"));
    kept.find(is_theirs).unwrap().clone()
}

#[test]
fn a_text_is_delivered_and_heard_however_the_bytes_are_cut() {
    for chunk in [None, Some(1), Some(100)] {
        let mut network = two_players();
        network.chunk = chunk;
        network.input("ann", Input::Subscribe(player(1, "A2 é")));
        assert_eq!(
            network.told("ann"),
            [Delivered("A2 é".to_owned()), heard("A2 é")]
        );
        assert_eq!(network.told("bob"), [heard("A2 é")]);
        network
            .input("ann", Input::Subscribe(player(1, "A2 é")))
            .wait(600_000);
        assert_eq!((network.told("bob"), network.attempts.len()), (vec![], 2));
    }
}

#[test]
fn the_latest_text_waits_for_a_friend_who_hears_it_before_being_connected() {
    let mut network = Network::default();
    network
        .join("ann", player(1, "A1"))
        .input("ann", Input::Subscribe(player(1, "A2")));
    network.leave("ann").join("bob", watcher());
    assert_eq!(network.told("bob"), [heard("A2"), Connected]);
}

#[test]
fn players_are_present_while_any_tab_of_theirs_is_and_watchers_never() {
    let mut network = two_players();
    network.join("wes", watcher()).join("zoe", watcher());
    assert_eq!(present(&network.told("zoe")), Some(&[1, 2][..]));
    network
        .join("bob again", player(2, "B1"))
        .leave("bob")
        .leave("zoe");
    assert_eq!(present(&network.told("ann")), None);
    network.leave("bob again");
    for name in ["ann", "wes"] {
        assert_eq!(present(&network.told(name)), Some(&[1][..]));
    }
}

#[test]
fn a_visitor_takes_a_seat_on_the_same_connection_and_another_seat_on_a_new_one() {
    let mut network = Network::default();
    network
        .join("ann", player(1, "A1"))
        .join("wes", watcher())
        .join("bob", watcher());
    for (member, attempts) in [(2, 3), (3, 4)] {
        network
            .input("bob", Input::Subscribe(player(member, "B1")))
            .wait(1000);
        for name in ["ann", "wes", "bob"] {
            let events = network.told(name);
            assert_eq!(present(&events), Some(&[1, member][..]), "{name}");
            assert!(events.contains(&heard("B1")));
        }
        assert_eq!(network.attempts.len(), attempts);
    }
}

#[test]
fn after_a_dropped_connection_each_hears_what_the_other_did_meanwhile() {
    let mut network = two_players();
    assert_eq!(network.drop_connection("bob").told("bob"), [Disconnected]);
    assert_eq!(network.told("ann"), [Present(vec![1])]);
    network.input("ann", Input::Subscribe(player(1, "A2")));
    network
        .input("bob", Input::Subscribe(player(2, "B2")))
        .wait(250);
    for (name, text) in [("ann", "B2"), ("bob", "A2")] {
        let events = network.told(name);
        assert!(events.contains(&heard(text)) && present(&events) == Some(&[1, 2]));
    }
}

#[test]
fn a_relay_that_restarts_is_tried_ever_less_often_and_given_the_game_again() {
    let mut network = Network::default();
    network
        .join("ann", player(1, "A1"))
        .forget_events()
        .crash()
        .wait(60_000);
    assert_eq!(network.told("ann"), [Disconnected]);
    let pauses: Vec<_> = network
        .attempts
        .windows(2)
        .map(|it| it[1] - it[0])
        .collect();
    assert!(pauses[0] <= 250 && pauses[5..].iter().all(|it| (2500..=5000).contains(it)));

    network.health = Health::Up;
    assert_eq!(
        network.input("ann", Input::Wake).wait(0).told("ann")[0],
        Connected
    );
    network.leave("ann").join("bob", watcher());
    assert_eq!(network.told("bob"), [heard("A1"), Connected]);
}

#[test]
fn a_relay_that_falls_silent_is_noticed_and_sooner_after_a_move_or_waking() {
    let moved = Input::Subscribe(player(1, "A2"));
    for (input, within) in [(Input::Alarm, 23_000), (moved, 8000), (Input::Wake, 8000)] {
        let mut network = two_players();
        network.health = Health::Silent;
        assert_eq!(network.input("ann", input).wait(within - 1).told("ann"), []);
        assert_eq!(network.wait(1).told("ann"), [Disconnected]);
        network.health = Health::Up;
        assert_eq!(
            network
                .wait(30_000)
                .told("ann")
                .iter()
                .filter(|it| **it == Connected)
                .count(),
            1
        );
    }
}

#[test]
fn a_first_attempt_that_hangs_is_told_of_after_five_seconds() {
    let mut network = Network::default();
    network.health = Health::Silent;
    assert_eq!(network.join("ann", watcher()).wait(4999).told("ann"), []);
    assert_eq!(network.wait(1).told("ann"), [Disconnected]);
}

#[test]
fn a_relay_that_refuses_is_out_of_reach_delivers_nothing_and_is_not_hammered() {
    for health in [
        Health::RefusesToConnect,
        Health::RefusesToSubscribe,
        Health::RefusesToPublish,
    ] {
        let mut network = Network::default();
        network.health = health;
        let events = network
            .join("ann", player(1, "A1"))
            .wait(60_000)
            .told("ann");
        assert_eq!(events.last(), Some(&Disconnected));
        assert!(!events.iter().any(|it| matches!(it, Delivered(_))));
        assert!(network.attempts.len() < 30);
    }
}

#[test]
fn junk_oversized_altered_moved_and_wrongly_keyed_messages_change_nothing() {
    let mut stranger = Network::default();
    let key = [7; 16].into();
    stranger.join(
        "eve",
        Subscription {
            key,
            ..player(1, "E1")
        },
    );

    let mut network = two_players();
    network.chunk = Some(1000);
    let (real, presence) = (kept_for(&network, 1), network.messages[0].clone());
    let mut altered = real.payload.to_vec();
    altered[30] ^= 1;
    let payloads = [
        Vec::new(),
        b"moves=55".to_vec(),
        vec![0xff; 100_000],
        altered,
        real.payload[..100].to_vec(),
        kept_for(&network, 2).payload.to_vec(),
        kept_for(&stranger, 1).payload.to_vec(),
    ];
    for payload in payloads {
        for mut message in [real.clone(), presence.clone()] {
            message.payload = payload.clone().into();
            network.inject(message.clone());
            // The codec refuses this packet whole, where its payload is not what it claims.
            message.properties.payload_is_utf8 = Some(true);
            network.inject(message);
        }
    }
    assert_eq!((network.told("ann"), network.told("bob")), (vec![], vec![]));
    network.input("ann", Input::Subscribe(player(1, "A2")));
    assert_eq!(network.told("bob"), [heard("A2")]);
}

#[test]
fn a_text_that_is_written_over_at_the_relay_is_put_back() {
    for is_junk in [true, false] {
        let mut network = two_players();
        let mut other = kept_for(&network, 1);
        if is_junk {
            other.payload = "junk".into();
        }
        network
            .input("ann", Input::Subscribe(player(1, "A2")))
            .leave("bob");
        network.inject(other.clone()).join("bob", watcher());
        assert!(network.told("bob").contains(&heard("A2")));
        network
            .leave("bob")
            .inject(other)
            .wait(15_000)
            .leave("ann")
            .join("bob", watcher());
        assert_eq!(network.told("bob"), [heard("A2"), heard("B1"), Connected]);
    }
}

#[test]
fn no_replayed_message_makes_a_player_present_or_absent() {
    let mut network = two_players();
    network.drop_connection("bob").wait(1000).forget_events();
    let recorded = network.messages.clone();
    for message in recorded.clone() {
        network.inject(message);
    }
    assert_eq!(present(&network.told("ann")), None);

    network.leave("bob").join("wes", watcher()).forget_events();
    for message in recorded {
        network.inject(message);
    }
    for name in ["ann", "wes"] {
        assert_eq!(present(&network.told(name)), None);
    }
}

#[test]
fn the_relay_sees_no_key_name_move_or_length_and_keeps_nothing_for_ever() {
    let mut network = Network::default();
    network.join("ann", player(1, "x=Annabel&moves=55"));
    let short = kept_for(&network, 1);
    network.input(
        "ann",
        Input::Subscribe(player(1, "x=Annabel&moves=5546193781")),
    );
    let long = kept_for(&network, 1);
    network.input("ann", Input::Subscribe(player(1, "x=Annabel&moves=55")));
    assert_eq!(short.payload.len(), long.payload.len());
    assert_ne!(short.payload, kept_for(&network, 1).payload);

    let seen = String::from_utf8_lossy(&network.received).into_owned();
    let key_in_hex = format!("{:x}", u128::from_be_bytes(KEY));
    for secret in [
        "Annabel",
        "moves",
        "sixteen",
        &key_in_hex,
        &String::from(watcher().key),
    ] {
        assert!(!seen.contains(secret), "{secret}");
    }
    assert!(seen.contains("ninefold/1/"));
    let kept = network.leave("ann").retained.values();
    let expiries: Vec<_> = kept
        .map(|it| it.properties.message_expiry_interval)
        .collect();
    assert_eq!(expiries, [Some(14 * 24 * 60 * 60)]);
}

#[test]
fn the_longest_text_is_heard_and_a_longer_one_is_not_sent() {
    let mut network = two_players();
    for (length, count) in [(2048, 1), (2049, 0)] {
        network.input("ann", Input::Subscribe(player(1, &"a".repeat(length))));
        assert_eq!(network.told("bob").len(), count);
    }
}
