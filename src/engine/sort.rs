//! Sorting short lists. The standard sort compiles to 2 KB of the worker's download for each use.

/// A stable insertion sort, which works out each key once and in order.
pub fn insertion_sort<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let mut keys: Vec<K> = items.iter().map(key).collect();
    for mut place in 1..items.len() {
        while place > 0 && keys[place] < keys[place - 1] {
            keys.swap(place, place - 1);
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::insertion_sort;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn agrees_with_the_standard_stable_sort(mut items: Vec<u8>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item % 8);
            insertion_sort(&mut items, |item| item % 8);
            prop_assert_eq!(items, expected);
        }
    }
}
