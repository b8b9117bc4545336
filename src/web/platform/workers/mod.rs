//! Keeps the engine's workers busy with the page's request.

mod connection;

use super::{device, timing::AfterPaint};
use crate::app::{EngineEvent, WorkerPool};
use crate::protocol::wire::{Request, Task};
use connection::Connection;
use std::{cell::RefCell, rc::Rc};
use yew::Callback;

/// The workers of one generation. Dropping this ends them.
pub struct Workers {
    generation: u32,
    connections: Vec<Rc<Connection>>,
    pool: Rc<RefCell<WorkerPool>>,
    onevent: Callback<EngineEvent>,
    posting: Option<AfterPaint>,
}

impl Workers {
    pub fn start(generation: u32, onevent: Callback<EngineEvent>) -> Self {
        let mut workers = Self {
            generation,
            connections: Vec::new(),
            pool: Rc::default(),
            onevent,
            posting: None,
        };
        workers.grow_to(1);
        workers
    }

    /// Stops what the workers are doing, and sets them to `request`.
    pub fn ask(&mut self, request: Option<Request>) {
        self.posting = None;
        for connection in &self.connections {
            connection.ask(None);
        }
        let Some(request) = request else { return };
        // After a failure one worker carries on alone, in case the cause was a lack of memory.
        if self.generation == 0 && WorkerPool::can_share(&request) {
            self.grow_to(WorkerPool::size(device::cores(), device::gigabytes()));
        }

        let is_brief =
            matches!(request.task, Task::Analyze { limits, .. } if limits.nodes.is_some());
        let connections = self.connections.clone();
        let pool = Rc::clone(&self.pool);
        let post = move || {
            for (worker, share) in pool.borrow_mut().divide(request) {
                if let Some(connection) = connections.get(worker) {
                    connection.ask(Some(share));
                }
            }
        };
        if is_brief {
            // A review asks fifty short questions in a row, and a frame's wait would double each.
            post();
        } else {
            // On few cores a search slows the drawing of the very change that asked for it.
            self.posting = Some(AfterPaint::new(post));
        }
    }

    fn grow_to(&mut self, size: usize) {
        for worker in self.connections.len()..size {
            let pool = Rc::clone(&self.pool);
            let report = self.onevent.clone();
            let onevent = Callback::from(move |event| {
                let merged = pool.borrow_mut().hear(worker, event);
                merged.into_iter().for_each(|event| report.emit(event));
            });
            match Connection::start(self.generation, onevent) {
                Ok(connection) => self.connections.push(connection),
                Err(fault) => return self.onevent.emit(fault),
            }
        }
    }
}
