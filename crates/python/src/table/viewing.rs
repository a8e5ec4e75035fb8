//! What a viewer may know, as data and pictures.

use pyo3::prelude::*;

use super::class::{Inner, Table};
use crate::convert::{Json, SeatNumber, Who, unsigned};

#[pymethods]
impl Table {
    /// The game and the rule set, such as `risk/missions`.
    fn name(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, Inner::name)
    }

    /// Whose turn it is, as `{"turn": 1}`, or the outcome, as `{"over": {"win": 2}}` or `{"over": "draw"}`.
    fn status(&self, py: Python<'_>) -> PyResult<Json> {
        self.read(py, |table| Json::of(table.status()))
    }

    /// The number of the turn: 0 while setting up, then from 1.
    fn turn(&self, py: Python<'_>) -> PyResult<u32> {
        self.read(py, Inner::turn)
    }

    /// Whether the seat may move now.
    fn may_act(&self, py: Python<'_>, seat: SeatNumber) -> PyResult<bool> {
        self.with_seat(py, seat, |table, seat| Ok(table.may_act(seat)))
    }

    /// All that the viewer knows of the position.
    fn view(&self, py: Python<'_>, viewer: Who) -> PyResult<Json> {
        self.read_as(py, viewer, Inner::view).map(Json)
    }

    /// The view as an SVG document. Give each picture in one page its own `id_prefix`.
    #[pyo3(signature = (viewer, id_prefix=""))]
    fn picture(&self, py: Python<'_>, viewer: Who, id_prefix: &str) -> PyResult<Option<String>> {
        self.read_as(py, viewer, |table, viewer| {
            table.picture_with_id_prefix(viewer, id_prefix)
        })
    }

    /// A web page that steps through the game so far, as the viewer saw it.
    fn replay_html(&self, py: Python<'_>, viewer: Who) -> PyResult<String> {
        self.read_as(py, viewer, Inner::replay_html)
    }

    /// The moves that the viewer may make. Each has a `command` to send, and its `text`.
    fn choices(&self, py: Python<'_>, viewer: Who) -> PyResult<Json> {
        Ok(Json(
            self.read_as(py, viewer, Inner::choices)?["choices"].take(),
        ))
    }

    /// All the choices that start from one place, even where `choices` leaves some out.
    fn choices_from(&self, py: Python<'_>, viewer: Who, source: Json) -> PyResult<Json> {
        let offered = |table: &mut Inner, viewer| table.choices_from(viewer, source.0);
        Ok(Json(
            self.with_viewer(py, viewer, offered)?["choices"].take(),
        ))
    }

    /// What a screen shows beside the view, and could otherwise get only by knowing the rules.
    fn facts(&self, py: Python<'_>, viewer: Who) -> PyResult<Json> {
        Ok(Json(
            self.read_as(py, viewer, Inner::choices)?["facts"].take(),
        ))
    }

    /// The events that the viewer may see, but for the first `since` of those.
    #[pyo3(signature = (viewer, since=0))]
    fn events(&self, py: Python<'_>, viewer: Who, since: i64) -> PyResult<Json> {
        let since = unsigned("since", since)?;
        self.read_as(py, viewer, |table, viewer| {
            Json(table.events(viewer, since).into())
        })
    }

    /// All that a client needs to show the game. Pass the `cursor` of the last update that it has.
    #[pyo3(signature = (viewer, cursor=""))]
    fn update(&self, py: Python<'_>, viewer: Who, cursor: &str) -> PyResult<Json> {
        self.read_as(py, viewer, |table, viewer| {
            Json(table.update(viewer, cursor))
        })
    }

    /// The `cursor` that an update would give now. If the client has it already, nothing is new.
    fn cursor(&self, py: Python<'_>, viewer: Who) -> PyResult<String> {
        self.read_as(py, viewer, Inner::cursor)
    }

    /// An `update` with only the `most` latest events, for a client that joins a long game.
    fn update_latest(
        &self,
        py: Python<'_>,
        viewer: Who,
        cursor: &str,
        most: i64,
    ) -> PyResult<Json> {
        let most = unsigned("most", most)?;
        self.read_as(py, viewer, |table, viewer| {
            Json(table.update_latest(viewer, cursor, most))
        })
    }

    /// At most `most` of the events before those that a client has. Pass its last `earlier`.
    fn earlier(&self, py: Python<'_>, viewer: Who, cursor: &str, most: i64) -> PyResult<Json> {
        let most = unsigned("most", most)?;
        self.with_viewer(py, viewer, |table, viewer| {
            table.earlier(viewer, cursor, most).map(Json)
        })
    }

    /// What the viewer calls each seat, in order. A side that nobody plays comes last.
    fn names(&self, py: Python<'_>, viewer: Who) -> PyResult<Vec<String>> {
        self.read_as(py, viewer, Inner::names)
    }

    /// How each seat stands, as far as the viewer may know, with its `rank` and whether it is `out`.
    fn standings(&self, py: Python<'_>, viewer: Who) -> PyResult<Json> {
        self.read_as(py, viewer, Inner::standings).map(Json)
    }

    /// The figures of the game so far. Each has a `key`, a `label`, and `values` in seat order.
    fn summary(&self, py: Python<'_>, viewer: Who) -> PyResult<Json> {
        self.read_as(py, viewer, Inner::summary).map(Json)
    }

    /// A notebook shows the picture that a spectator sees.
    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        // The pictures of a notebook stand in one page, where their ids must differ.
        let unique = py.import("secrets")?.call_method1("token_hex", (4,))?;
        self.picture(py, None, &format!("t{unique}-"))
    }
}
