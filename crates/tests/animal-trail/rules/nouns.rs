use animal_trail_core::{Cell, Feature, Name, NameError, Route, Trail, TrailError};

#[test]
fn a_name_has_one_to_ten_characters_not_bytes() {
    for name in ["A", "小明", "小明小明小明小明小明", "Mary Jane!"] {
        let parsed: Name = name.parse().unwrap();
        assert_eq!((parsed.as_str(), parsed.to_string().as_str()), (name, name));
    }
    assert_eq!(Name::new(""), Err(NameError::Empty));
    assert_eq!(
        Name::new("Christopher"),
        Err(NameError::TooLong {
            chars: 11,
            most: 10
        })
    );
}

#[test]
fn a_name_has_no_padding_and_no_control_character() {
    for padded in [" A", "A ", "\u{3000}A", " "] {
        assert_eq!(Name::new(padded), Err(NameError::Padded));
    }
    for control in ["A\u{1b}[2J", "A\nB", "A\u{202e}B"] {
        assert_eq!(Name::new(control), Err(NameError::ControlCharacter));
    }
}

#[test]
fn spaces_and_letter_case_in_a_trail_do_not_matter() {
    for text in ["S _ c b f l F", "s_cbflf", " S\t_  C B F L F\r\n"] {
        let trail: Trail = text.parse().unwrap();
        assert_eq!(trail.to_string(), "S _ c b f l F");
        assert_eq!(format!("{trail:?}"), "Trail(S _ c b f l F)");
        assert!(trail.features().eq((2..).map(Cell::new).zip(Feature::ALL)));
    }
}

#[test]
fn a_trail_has_two_to_a_thousand_cells() {
    let with = |between| format!("S{}F", "b".repeat(between)).parse::<Trail>();
    for between in [0, 30, 31, 32, 33, 998] {
        let trail = with(between).unwrap();
        assert_eq!(
            (trail.length(), trail.features().count()),
            (between + 2, between)
        );
        assert_eq!(trail.feature_at(trail.finish()), None);
        assert_eq!(trail.feature_at(Cell::new(u16::MAX)), None);
    }
    assert_eq!(with(999), Err(TrailError::TooLong));
    assert_eq!(with(100_000), Err(TrailError::TooLong));
    assert_eq!(
        Trail::new(std::iter::repeat(None)),
        Err(TrailError::TooLong)
    );
}

#[test]
fn a_malformed_trail_is_refused_with_the_cause() {
    let refusal = |text: &str| text.parse::<Trail>().unwrap_err();
    assert_eq!([refusal(""), refusal("_ F")], [TrailError::NoStart; 2]);
    assert_eq!([refusal("S"), refusal("S _")], [TrailError::NoFinish; 2]);
    assert_eq!(
        refusal("S _ x F").to_string(),
        "cell 2 of the trail is 'x': use _, c, b, f or l"
    );
    assert_eq!(
        refusal("S S F"),
        TrailError::Symbol {
            cell: Cell::new(1),
            symbol: 'S'
        }
    );
}

#[test]
fn a_route_is_easy_complex_or_a_trail() {
    for (text, shown) in [(" Easy ", "easy"), ("COMPLEX", "complex"), ("s_f", "S _ F")] {
        assert_eq!(text.parse::<Route>().unwrap().to_string(), shown);
    }
    assert_eq!("hard".parse::<Route>(), Err(TrailError::NoSuchRoute));
    assert_eq!("S _".parse::<Route>(), Err(TrailError::NoFinish));
}
