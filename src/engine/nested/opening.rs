//! The opening table: the landmarks of the proofs that every first move wins.
//!
//! Its file is the forms' fingerprint, then nine little-endian form numbers for each landmark.

use super::algebra::Form;
use super::forms::Forms;
use super::landmarks::Landmark;

pub fn built_in() -> Vec<Landmark> {
    read(Forms::get(), include_bytes!("opening.table"))
        .expect("opening.table fits the forms; `lab nested table` makes one that does")
}

/// `None` unless the file was made for these forms.
pub fn read(forms: &Forms, bytes: &[u8]) -> Option<Vec<Landmark>> {
    let numbers = bytes.strip_prefix(&forms.fingerprint())?.as_chunks().0;
    let landmarks = numbers.as_chunks::<9>().0.iter();
    Some(
        landmarks
            .map(|numbers| numbers.map(|number| Form(u16::from_le_bytes(number))))
            .collect(),
    )
}

#[cfg(feature = "lab")]
pub fn to_bytes(forms: &Forms, landmarks: &[Landmark]) -> Vec<u8> {
    let numbers = landmarks
        .as_flattened()
        .iter()
        .flat_map(|form| form.0.to_le_bytes());
    forms.fingerprint().into_iter().chain(numbers).collect()
}
