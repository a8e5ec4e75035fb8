use tabletop_kit::ShortList;

#[test]
fn a_short_list_of_any_length_keeps_its_items_in_order() {
    for len in 0..6 {
        let mut list = ShortList::from_iter(0..len);
        assert_eq!(list, Vec::from_iter(0..len));
        list.reverse();
        assert!(list.into_iter().eq((0..len).rev()));
    }
}
