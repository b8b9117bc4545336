//! `ninefold.Game`.

use crate::hint::HintFields;
use crate::value_error;
use ninefold::notation::{self, ReadError, Reader};
use ninefold::{Cell, Outcome, Player, Square, UnknownName, Variant, picture, terminal};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyType};
use std::hash::{Hash, Hasher};
use std::str::FromStr;

/// A game of `classic`, `nested`, `ultimate` or `ultimate-count`. It never changes: playing gives
/// a new one. A move is a row digit and a column digit, from 1, such as `"55"`.
#[pyclass(module = "ninefold", frozen, eq, hash)]
#[derive(PartialEq)]
pub struct Game(pub ninefold::Game);

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.line().hash(state);
    }
}

#[derive(FromPyObject)]
enum Text {
    #[pyo3(annotation = "str")]
    Str(PyBackedStr),
    #[pyo3(annotation = "bytes")]
    Bytes(PyBackedBytes),
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (variant, first = None))]
    fn new(variant: &str, first: Option<&str>) -> PyResult<Self> {
        let variant: Variant = named(variant)?;
        let first = first.map_or(Ok(variant.default_starter()), named)?;
        Ok(Self(ninefold::Game::new(variant, first)))
    }

    /// Reads a game, a position, a drawn board or a link, in any notation. `zero_based` counts
    /// rows and columns from 0, as CodinGame does.
    #[classmethod]
    #[pyo3(signature = (text, variant = None, first = None, *, zero_based = false))]
    fn parse(
        _class: &Bound<'_, PyType>,
        text: Text,
        variant: Option<&str>,
        first: Option<&str>,
        zero_based: bool,
    ) -> PyResult<Self> {
        let reader = Reader::new()
            .variant(variant.map(named).transpose()?)
            .first(first.map(named).transpose()?)
            .zero_based(zero_based);
        let reading = match text {
            Text::Str(text) => reader.read(text.as_bytes()),
            Text::Bytes(bytes) => reader.read(bytes),
        };
        reading
            .map(|it| Self(it.game))
            .map_err(|error| match error {
                ReadError::VariantNeeded => value_error(format!("{error}: pass variant=")),
                ReadError::IllegalMove {
                    legal_from_zero: true,
                    ..
                } => value_error(format!("{error}: pass zero_based=True")),
                _ => value_error(error),
            })
    }

    /// The game after `move`. An illegal move raises a `ValueError` that names the rule.
    fn play(&self, r#move: &str) -> PyResult<Self> {
        let cell: Cell = named(r#move)?;
        let played = self.0.play(cell).map(Self);
        played.map_err(|rule| value_error(format!("{cell}: {rule}")))
    }

    /// The game before its last move. With no move played, it raises a `ValueError`.
    fn take_back(&self) -> PyResult<Self> {
        let before = self.0.take_back().map(Self);
        before.ok_or_else(|| value_error("there is no move to take back"))
    }

    #[getter]
    fn variant(&self) -> &'static str {
        self.0.variant().name()
    }

    /// Who made, or will make, the first move.
    #[getter]
    fn first(&self) -> &'static str {
        self.0.starter().name()
    }

    /// `"x"` or `"o"`, and `None` once the game has ended.
    #[getter]
    fn turn(&self) -> Option<&'static str> {
        self.0.turn().map(Player::name)
    }

    /// `"x"`, `"o"` or `"draw"`, and `None` while the game goes on.
    #[getter]
    fn outcome(&self) -> Option<&'static str> {
        self.0.outcome().map(outcome_name)
    }

    /// In row-major order.
    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, &self.0.legal_moves())
    }

    /// Those played since the empty board, or since the position that was read.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, self.0.line().moves())
    }

    /// The rows from the top. A cell is `"x"`, `"o"` or `None`.
    #[getter]
    fn board(&self) -> Vec<Vec<Option<&'static str>>> {
        let row = |tiles: &[(Cell, Option<Player>)]| {
            Vec::from_iter(tiles.iter().map(|(_, mark)| mark.map(Player::name)))
        };
        let size = self.0.variant().size();
        self.0.tiles().chunks(size).map(row).collect()
    }

    /// The outcomes of the nine grids in reading order. Classic has none.
    #[getter]
    fn grids(&self) -> Vec<Option<&'static str>> {
        let big = self.0.board().as_big().into_iter();
        let grids = big.flat_map(|board| Square::ALL.map(|grid| board.grid_outcome(grid)));
        grids.map(|outcome| outcome.map(outcome_name)).collect()
    }

    /// The URL fragment that opens this game in the page, and that `Game.parse` reads back.
    #[getter]
    fn link(&self) -> String {
        notation::link(&self.0, false)
    }

    /// The board as lines of text, with its coordinates.
    fn diagram(&self) -> String {
        terminal::diagram(&self.0)
    }

    /// The board as an SVG picture, with any `hints` on their cells.
    #[pyo3(signature = (hints = None))]
    fn svg(&self, hints: Option<Vec<HintFields>>) -> PyResult<String> {
        let hints = hints.iter().flatten().map(HintFields::hint);
        let hints = hints.collect::<PyResult<Vec<_>>>()?;
        Ok(picture::svg(self.0.board(), self.0.last_move(), &hints))
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg(None)
    }

    /// The position, in its notation.
    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Game.parse('{}')", self.link())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("parse")?, (self.link(),)))
    }
}

pub fn named<T: FromStr<Err = UnknownName>>(name: &str) -> PyResult<T> {
    name.parse().map_err(value_error)
}

fn outcome_name(outcome: Outcome) -> &'static str {
    outcome.winner().map_or("draw", Player::name)
}

/// The 81 strings are made once, since playouts ask for them at every move.
fn move_list<'py>(py: Python<'py>, cells: &[Cell]) -> PyResult<Bound<'py, PyList>> {
    static NAMES: PyOnceLock<Vec<Py<PyString>>> = PyOnceLock::new();
    let name = |cell: Cell| PyString::intern(py, &cell.to_string()).unbind();
    let names = NAMES.get_or_init(py, || Cell::all().map(name).collect());
    PyList::new(py, cells.iter().map(|cell| &names[cell.index()]))
}
