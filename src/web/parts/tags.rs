//! Building tags. These functions stand in for `html!`, which compiles each tag to code of its own
//! and would nearly double the download.

use std::rc::Rc;
use web_sys::Event;
use yew::Html;
use yew::virtual_dom::{Listener, ListenerKind, VList, VTag};

pub type Handler = Rc<dyn Fn(&Event)>;

struct Listening(ListenerKind, Handler);

impl Listener for Listening {
    fn kind(&self) -> ListenerKind {
        self.0.clone()
    }

    fn handle(&self, event: Event) {
        (self.1)(&event);
    }

    fn passive(&self) -> bool {
        false
    }
}

#[must_use]
pub struct Tag(Box<VTag>);

pub fn tag(name: &'static str, class: &str) -> Tag {
    Tag(Box::new(VTag::new(name))).set("class", class)
}

impl Tag {
    /// An attribute with an empty value is left out.
    pub fn set(mut self, name: &'static str, value: &str) -> Self {
        if !value.is_empty() {
            self.0.add_attribute(name, value.to_owned());
        }
        self
    }

    pub fn set_if(self, holds: bool, name: &'static str, value: &str) -> Self {
        self.set(name, if holds { value } else { "" })
    }

    /// A tag whose key changes is made anew.
    pub fn key(mut self, key: &str) -> Self {
        self.0.key = Some(key.into());
        self
    }

    pub fn on(mut self, kind: ListenerKind, handler: Handler) -> Self {
        self.0.add_listener(Rc::new(Listening(kind, handler)));
        self
    }

    pub fn checked(mut self, checked: bool) -> Self {
        self.0.set_checked(checked);
        self
    }

    /// What a field holds. Without this, it keeps what is typed.
    pub fn value(mut self, value: &str) -> Self {
        self.0.set_value(Some(value.to_owned()));
        self
    }

    pub fn with(mut self, children: Vec<Html>) -> Html {
        self.0.add_child(fragment(children));
        self.empty()
    }

    pub fn text(mut self, text: &str) -> Html {
        self.0.add_child(text.into());
        self.empty()
    }

    pub fn empty(self) -> Html {
        Html::VTag(self.0.into())
    }
}

pub fn fragment(children: Vec<Html>) -> Html {
    VList::with_children(children, None).into()
}

/// A tag with a class around other nodes.
pub fn element(name: &'static str, class: &str, children: Vec<Html>) -> Html {
    tag(name, class).with(children)
}

/// A tag with a class around plain text.
pub fn text(name: &'static str, class: &str, text: &str) -> Html {
    tag(name, class).text(text)
}

/// For a list whose length changes. Yew matches unkeyed items from the end, which moves the focus.
pub fn numbered(items: Vec<Html>) -> Vec<Html> {
    let keyed = |(index, item): (usize, _)| VList::with_children(vec![item], Some(index.into()));
    (items.into_iter().enumerate().map(keyed).map(Html::from)).collect()
}

/// The names that are paired with `true`.
pub fn classes(names: &[(&str, bool)]) -> String {
    let mut list = String::new();
    for (name, _) in names.iter().filter(|it| it.1) {
        list.extend([if list.is_empty() { "" } else { " " }, name]);
    }
    list
}
