use super::super::algebra::{Form, Label, Side};
use super::super::forms::Forms;
use super::super::landmarks::covers;
use super::super::lines::SYMMETRIES;
use super::super::position::{FormPosition, least_turn, negatives, packed, unpacked};
use super::brute_force::{
    COMMITTED, ENOUGH, FormSearch, PLAIN, REAL, assert_caught, assert_sound, assert_sound_on,
    has_won,
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

/// The claim that a position has the outcome of what `simplified` makes of it.
fn same_as(
    mut simplified: impl FnMut(&FormPosition) -> Option<[Form; 9]>,
) -> impl FnMut(&FormPosition) -> Option<Side> {
    let mut search = FormSearch::default();
    move |position| {
        Some(if search.left_wins(&simplified(position)?) {
            Side::Left
        } else {
            Side::Right
        })
    }
}

#[test]
fn the_forms_are_as_many_as_documented() {
    assert_eq!(Forms::get().all().len(), 1162);
}

#[test]
fn forms_keep_the_outcome_of_real_boards() {
    assert_sound_on(&REAL, ENOUGH, same_as(|position| Some(position.grids)));
}

#[test]
fn erasing_keeps_the_outcome() {
    let erased = |position: &FormPosition| {
        Some(FormPosition::new(Forms::get(), position.grids).grids)
            .filter(|&grids| grids != position.grids)
    };
    assert_sound(same_as(erased));
}

#[test]
fn erasing_a_label_that_matters_is_caught() {
    let erased = |position: &FormPosition| {
        let mut grids = position.grids;
        grids[1] = Forms::get()[grids[1]].erased[0];
        Some(grids)
    };
    assert_caught(&PLAIN, same_as(erased));
}

#[test]
fn a_key_stands_for_a_position_with_the_same_outcome() {
    let turned = |position: &FormPosition| {
        Some(least_turn(&position.grids)).filter(|&key| key != packed(&position.grids))
    };
    assert_sound(same_as(|position| turned(position).map(unpacked)));
    let rearranged = |position: &FormPosition| {
        let position = FormPosition::new(Forms::get(), position.grids);
        (position.key() != least_turn(&position.grids)).then(|| unpacked(position.key()))
    };
    assert_sound(same_as(rearranged));
}

#[test]
fn mirror_images_share_a_key() {
    for (grids, _) in PLAIN.iter().step_by(50) {
        let keys = SYMMETRIES
            .map(|turn| FormPosition::new(Forms::get(), turn.map(|grid| grids[grid])).key());
        assert_eq!(keys, [keys[0]; 8]);
    }
}

fn commitments(position: &FormPosition) -> impl Iterator<Item = FormPosition> {
    (0..9).filter_map(|grid| position.committed(Forms::get(), grid))
}

#[test]
fn a_win_with_a_commitment_is_a_win() {
    let mut search = FormSearch::default();
    assert_sound(|position| {
        commitments(position)
            .any(|it| !search.left_wins(&it.grids))
            .then_some(Side::Right)
    });
}

#[test]
fn taking_a_failed_commitment_for_a_loss_is_caught() {
    assert_caught(
        &PLAIN,
        same_as(|position| Some(commitments(position).next()?.grids)),
    );
}

/// How many positions `covering` held better than one that is won moving second, and how many
/// of those were not won. They differ from it in a grid or two, and from each other.
fn trial_of_covering(covering: impl Fn(&[Form; 9], &[Form; 9]) -> bool) -> (usize, usize) {
    let forms = Forms::get();
    let mut random = Pcg32::seed_from_u64(4);
    let mut search = FormSearch::default();
    let mut results = Vec::new();
    for (grids, _) in PLAIN.iter().chain(&*COMMITTED).filter(|(_, wins)| !wins) {
        let landmark = negatives(forms, &FormPosition::new(forms, *grids).grids);
        let mut real = negatives(forms, grids);
        for _ in 0..random.random_range(1..=2) {
            real[random.random_range(0..9)] =
                COMMITTED.choose(&mut random).unwrap().0[random.random_range(0..9)];
        }
        if real != landmark && covering(&real, &landmark) {
            let lost = has_won(&real, Label::RightOwns, Label::RightWins)
                || search.left_wins(&negatives(forms, &real));
            results.push((real, lost));
        }
    }
    results.sort_unstable();
    results.dedup();
    (
        results.len(),
        results.iter().filter(|(_, lost)| *lost).count(),
    )
}

#[test]
fn a_position_that_covers_a_won_one_is_won() {
    let (fired, wrong) = trial_of_covering(|real, landmark| covers(Forms::get(), real, landmark));
    println!("fired on {fired} positions");
    assert!(wrong == 0 && fired >= ENOUGH, "{wrong} of {fired}");
}

#[test]
fn excusing_grids_that_nothing_bars_is_caught() {
    let forms = Forms::get();
    let (_, wrong) = trial_of_covering(|real, landmark| {
        (0..9).all(|grid| {
            forms
                .algebra
                .at_least(forms[real[grid]].erased[1], landmark[grid])
        })
    });
    assert!(wrong > 0);
}
