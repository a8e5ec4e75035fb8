//! Settings that are declared once.

use tabletop_kit::config::{Settings, flag, number, settings};
use tabletop_kit::text::Lines;

settings! {
    struct Game {
        /// Off by default.
        fog: bool => flag("fog");
        /// On by default.
        cards: bool = true => flag("cards");
        /// In every record.
        seats: u8 = 2 => number("seats", 2..=6).always();
    }
}

#[test]
fn a_setting_has_a_line_unless_it_has_its_default_and_reads_back() {
    for (settings, text) in [
        (Game::default(), "seats 2\n"),
        (
            Game::default().fog(true).cards(false).seats(6),
            "fog\ncards no\nseats 6\n",
        ),
    ] {
        let mut written = String::new();
        settings.write_lines(&mut written).unwrap();
        assert_eq!(written, text);
        assert_eq!(Game::read_lines(&mut Lines::new(text)), Ok(settings));
    }
    let error = Game::read_lines(&mut Lines::new("seats 7")).unwrap_err();
    assert_eq!(
        error.to_string(),
        r#"expected a whole number from 2 to 6, but found "7""#
    );
}
