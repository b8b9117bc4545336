//! A Python `Hint`, read back.

use crate::value_error;
use ninefold::{Hint, Verdict};
use pyo3::prelude::*;

#[derive(FromPyObject)]
pub struct HintFields {
    #[pyo3(attribute("move"))]
    cell: String,
    result: String,
    plies: Option<u8>,
    exact: bool,
    score: f64,
}

impl HintFields {
    pub fn hint(&self) -> PyResult<Hint> {
        let exact = self.exact;
        let verdict = match (self.result.as_str(), self.plies) {
            ("win", Some(plies)) => Verdict::Win { plies, exact },
            ("loss", Some(plies)) => Verdict::Loss { plies, exact },
            ("draw", plies) => Verdict::Draw { plies },
            _ => Verdict::Estimate {
                permille: (self.score * 1000.0).round() as u16,
            },
        };
        Ok(Hint::new(self.cell.parse().map_err(value_error)?, verdict))
    }
}

/// The hint as it is shown on a board, such as `W7` or `62%`.
#[pyfunction]
pub fn hint_label(hint: HintFields) -> PyResult<String> {
    Ok(hint.hint()?.verdict.to_string())
}
