//! Waiting until the page has been drawn.

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use std::{cell::OnceCell, rc::Rc};

/// A call that is made once the next frame is on the screen. Dropping this cancels it.
#[must_use]
pub struct AfterPaint {
    _frame: AnimationFrame,
    _timer: Rc<OnceCell<Timeout>>,
}

impl AfterPaint {
    pub fn new(then: impl FnOnce() + 'static) -> Self {
        let timer = Rc::new(OnceCell::new());
        // A frame's callbacks run before its layout, and a timer set in one runs after it.
        let frame = request_animation_frame({
            let timer = Rc::clone(&timer);
            move |_| {
                timer.get_or_init(|| Timeout::new(0, then));
            }
        });
        Self {
            _frame: frame,
            _timer: timer,
        }
    }
}
