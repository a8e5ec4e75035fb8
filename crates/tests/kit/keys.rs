use std::collections::HashSet;

use tabletop_kit::search::key_of;

/// Two of these keys are alike in 32 bits about once in 2³² pairs, which is twice among them all.
fn assert_as_distinct_as_chance(keys: &[u64]) {
    assert_eq!(keys.len(), 1 << 17);
    let repeats = |part: fn(u64) -> u64| {
        keys.len() - HashSet::<u64>::from_iter(keys.iter().map(|&key| part(key))).len()
    };
    assert_eq!(repeats(|key| key), 0);
    assert!(repeats(|key| key >> 32) < 12 && repeats(|key| key << 32) < 12);
}

#[test]
fn positions_that_differ_in_a_few_flags_have_unrelated_keys() {
    let flags = |bits: u32| Vec::from_iter((0..17).map(|bit| bits >> bit & 1 == 1));
    assert_as_distinct_as_chance(&Vec::from_iter((0..1 << 17).map(|it| key_of(flags(it)))));
}

#[test]
fn so_do_slices_of_any_length() {
    for step in [1, 2, 5] {
        let key = |bits: u32| {
            let mut bytes = vec![0; 17 * step];
            (0..17).for_each(|bit| bytes[bit * step] = (bits >> bit & 1) as u8);
            key_of(bytes)
        };
        assert_as_distinct_as_chance(&Vec::from_iter((0..1 << 17).map(key)));
    }
}
