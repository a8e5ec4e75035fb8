//! Typed lines and text boards.

use pyo3::prelude::*;
use serde_json::json;
use tabletop_kit::Language;
use tabletop_kit::talk::{Cue, Detail, Reply};

use super::class::{Inner, Table};
use crate::convert::{Json, SeatNumber, Who, detached, unsigned, value_error};

#[pymethods]
impl Table {
    /// Does what a seat has typed, read forgivingly. Gives `None` for a move, and else the answer.
    fn hear(&self, py: Python<'_>, seat: SeatNumber, line: &str) -> PyResult<Option<String>> {
        self.with_seat(py, seat, |table, seat| match table.hear(seat, line)? {
            Reply::Moved => Ok(None),
            Reply::Answered(page) => Ok(Some(page.to_string())),
        })
    }

    /// All that a viewer should be sent now: any news, the board where it helps, and the question.
    #[pyo3(signature = (viewer, detail="summary"))]
    fn report(&self, py: Python<'_>, viewer: Who, detail: &str) -> PyResult<String> {
        let detail = read_detail(detail)?;
        self.with_viewer(py, viewer, |table, viewer| {
            Ok(table.report(viewer, detail).to_string())
        })
    }

    /// What the viewer has seen happen since it was last told, if anything.
    #[pyo3(signature = (viewer, detail="summary"))]
    fn news(&self, py: Python<'_>, viewer: Who, detail: &str) -> PyResult<Option<String>> {
        let detail = read_detail(detail)?;
        self.with_viewer(py, viewer, |table, viewer| {
            Ok(table.news(viewer, detail).map(|page| page.to_string()))
        })
    }

    /// The position as text, for a fixed-width font.
    fn board(&self, py: Python<'_>, viewer: Who) -> PyResult<String> {
        Ok(self.read_as(py, viewer, Inner::board)?.to_string())
    }

    /// What a picture of the board leaves out, such as the viewer's cards and mission.
    fn standing(&self, py: Python<'_>, viewer: Who) -> PyResult<String> {
        Ok(self.read_as(py, viewer, Inner::standing)?.to_string())
    }

    /// Whether the board is worth showing again, after `typed`, `played` or `new_viewer`.
    fn redraws(&self, py: Python<'_>, viewer: Who, cue: &str) -> PyResult<bool> {
        let cues = [
            ("typed", Cue::Typed),
            ("played", Cue::Played),
            ("new_viewer", Cue::NewViewer),
        ];
        let cue = choose("cue", cue, &cues)?;
        self.read_as(py, viewer, |table, viewer| table.redraws(viewer, cue))
    }

    /// What to put to a seat if it may act: a `brief`, a `question`, and whether that `is_aside`.
    fn prompt(&self, py: Python<'_>, seat: SeatNumber) -> PyResult<Option<Json>> {
        let prompt = self.with_seat(py, seat, |table, seat| Ok(table.prompt(seat)))?;
        Ok(prompt.map(|it| {
            Json(json!({"brief": it.brief.to_string(), "question": it.question, "is_aside": it.is_aside}))
        }))
    }

    /// The outcome as a sentence, if the game is over.
    fn verdict(&self, py: Python<'_>, viewer: Who) -> PyResult<Option<String>> {
        self.read_as(py, viewer, Inner::verdict)
    }

    /// The standings and the summary, for people to read.
    fn results(&self, py: Python<'_>, viewer: Who) -> PyResult<String> {
        Ok(self.read_as(py, viewer, Inner::results)?.to_string())
    }

    /// Whether what a seat is shown now must be kept from the others.
    fn is_private(&self, py: Python<'_>, seat: SeatNumber) -> PyResult<bool> {
        self.with_seat(py, seat, |table, seat| Ok(table.is_private(seat)))
    }

    /// The game's name, such as `Animal Trail`.
    fn title(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, Inner::title)
    }

    /// The few lines of rules with which to open a game.
    fn introduction(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, |table| table.introduction().to_string())
    }

    /// For one viewer, the game's `title`, `introduction` and further `explanation`, and what can be
    /// typed: the `forms` with their meanings, the `verbs` in English, and the `names`.
    fn guide(&self, py: Python<'_>, viewer: Who) -> PyResult<Json> {
        self.with_viewer(py, viewer, |table, viewer| {
            let (guide, wording) = (table.guide(viewer), table.wording(viewer));
            let (say, words) = (|message| wording.say(message), &guide.vocabulary);
            let forms = words
                .forms
                .iter()
                .map(|(form, meaning)| [form, meaning].map(say));
            Ok(Json(json!({
                "title": say(&guide.title),
                "introduction": guide.introduction.to_string(),
                "explanation": guide.explanation.to_string(),
                "forms": Vec::from_iter(forms),
                "verbs": words.verbs,
                "names": Vec::from_iter(words.names.iter().map(say)),
            })))
        })
    }

    /// The codes of the languages that are built into the game, with English first.
    fn languages(&self, py: Python<'_>) -> PyResult<Vec<&'static str>> {
        self.read(py, Inner::languages)
    }

    /// The code of the language that a viewer reads. At first it is `en`.
    fn language(&self, py: Python<'_>, viewer: Who) -> PyResult<String> {
        Ok(self.read_as(py, viewer, Inner::language)?.code().into())
    }

    /// Sets the language in which a viewer reads and may type, such as `zh`. It is not saved.
    fn set_language(&self, py: Python<'_>, viewer: Who, code: &str) -> PyResult<()> {
        self.with_viewer(py, viewer, |table, viewer| table.set_language(viewer, code))
    }

    /// Gives a viewer a language of your own, from the text of a gettext `.po` file.
    fn use_language(&self, py: Python<'_>, viewer: Who, text: &str) -> PyResult<()> {
        let language = detached(py, || Language::read(text).map_err(value_error))?;
        self.with_viewer(py, viewer, |table, viewer| {
            table.use_language(viewer, language);
            Ok(())
        })
    }

    /// Sets the columns that drawings should fit in. At first they are 80.
    fn set_columns(&self, py: Python<'_>, columns: i64) -> PyResult<()> {
        let columns: u16 = unsigned("columns", columns)?;
        self.with(py, |table| {
            table.set_columns(columns.into());
            Ok(())
        })
    }
}

fn read_detail(name: &str) -> PyResult<Detail> {
    choose(
        "detail",
        name,
        &[("summary", Detail::Summary), ("full", Detail::Full)],
    )
}

fn choose<T: Copy>(argument: &str, name: &str, known: &[(&str, T)]) -> PyResult<T> {
    let found = known.iter().find(|(known, _)| *known == name);
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names = Vec::from_iter(known.iter().map(|&(name, _)| name)).join(", ");
        value_error(format!("`{argument}` is one of {names}, not {name:?}"))
    })
}
