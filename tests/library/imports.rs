//! Which file may use which: the layers, the screens, the components, and no circles.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::LazyLock,
};
use syn::{ItemMod, ItemUse, UseTree, visit::Visit};

type Name = Vec<String>;
/// For each module that has a file, such as `app::screens::game::view`, the modules that define what it uses.
type Graph = BTreeMap<String, BTreeSet<String>>;

/// The paths that one file mentions, outside its tests.
#[derive(Default)]
struct Mentions {
    /// By the name that each `use` gives.
    imported: Vec<(String, Name)>,
    written_out: Vec<Name>,
}

impl Mentions {
    fn import(&mut self, before: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(it) => self.import(&with(&it.ident), &it.tree),
            UseTree::Group(it) => it.items.iter().for_each(|it| self.import(before, it)),
            UseTree::Name(it) => self.imported.push((it.ident.to_string(), with(&it.ident))),
            UseTree::Rename(it) => self.imported.push((it.rename.to_string(), with(&it.ident))),
            UseTree::Glob(_) => self.written_out.push(before.to_vec()),
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            (self.written_out).push(
                path.segments
                    .iter()
                    .map(|it| it.ident.to_string())
                    .collect(),
            );
        }
        syn::visit::visit_path(self, path);
    }

    /// `pub(in …)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

struct Source(BTreeMap<Name, Mentions>);

impl Source {
    fn of(files: &[(Name, String)]) -> Self {
        let read = |(name, text): &(Name, String)| {
            let mut mentions = Mentions::default();
            mentions.visit_file(&syn::parse_file(text).unwrap());
            (name.clone(), mentions)
        };
        Self(files.iter().map(read).collect())
    }

    /// The module that defines `path` as `module` sees it, through any re-export. `None` if it is
    /// another crate's.
    fn definer(&self, module: &[String], path: &[String], is_start: bool) -> Option<Name> {
        let Some((first, rest)) = path.split_first() else {
            return Some(module.to_vec());
        };
        let child = [module, std::slice::from_ref(first)].concat();
        let import = self.0[module]
            .imported
            .iter()
            .find(|it| it.0 == *first && it.1[0] != *first);
        match (first.as_str(), import) {
            ("crate", _) => self.definer(&[], rest, false),
            ("super", _) => self.definer(module.split_last()?.1, rest, false),
            ("self", _) => self.definer(module, rest, false),
            _ if self.0.contains_key(&child) => self.definer(&child, rest, false),
            (_, Some((_, origin))) => self.definer(module, &[origin, rest].concat(), true),
            _ => (!is_start).then(|| module.to_vec()),
        }
    }

    fn graph(&self) -> Graph {
        let uses = |(module, mentions): (&Name, &Mentions)| {
            let imported = mentions.imported.iter().map(|it| &it.1);
            // A module that is imported whole counts where it is used.
            let is_item = |path: &&Name| path.last().is_some_and(|it| it != "self");
            let paths = imported.filter(is_item).chain(&mentions.written_out);
            let definers = paths.filter_map(|path| self.definer(module, path, true));
            let others = definers.filter(|it| it != module).map(|it| it.join("::"));
            (module.join("::"), others.collect())
        };
        self.0.iter().map(uses).collect()
    }
}

fn files(folder: &Path, module: &[String]) -> Vec<(Name, String)> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|it| it.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let name = [module, &[stem.to_owned()]].concat();
        let text = || std::fs::read_to_string(&path).unwrap();
        match (stem, path.extension().is_some_and(|it| it == "rs")) {
            ("bin", _) => {}
            ("mod" | "lib", true) => found.push((module.to_vec(), text())),
            (_, true) => found.push((name, text())),
            _ if path.is_dir() => found.extend(files(&path, &name)),
            _ => {}
        }
    }
    found
}

static GRAPH: LazyLock<Graph> = LazyLock::new(|| {
    Source::of(&files(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &[],
    ))
    .graph()
});

fn is_within(module: &str, folder: &str) -> bool {
    module == folder || module.starts_with(&format!("{folder}::"))
}

/// What the files in `folder` use within `scope`, apart from themselves and those `allowed`.
fn trespasses(folder: &str, scope: &str, allowed: &str) -> Vec<String> {
    let files: Vec<_> = GRAPH.iter().filter(|it| is_within(it.0, folder)).collect();
    assert!(!files.is_empty(), "there is no {folder}");
    let is_allowed = |used: &str| {
        allowed
            .split_whitespace()
            .chain([folder])
            .any(|it| is_within(used, it))
    };
    let uses = files
        .into_iter()
        .flat_map(|(file, used)| used.iter().map(move |it| (file, it)));
    let uses = uses.filter(|(_, used)| used.starts_with(scope) && !is_allowed(used));
    uses.map(|(file, used)| format!("{file} uses {used}"))
        .collect()
}

/// Each set of modules that lead back to themselves.
fn circles(graph: &Graph) -> BTreeSet<Vec<&str>> {
    let reach = |start: &String| {
        let (mut reached, mut open) = (BTreeSet::new(), Vec::from_iter(&graph[start]));
        while let Some(module) = open.pop() {
            if reached.insert(module) {
                open.extend(&graph[module]);
            }
        }
        reached
    };
    let reached: BTreeMap<_, _> = graph.keys().map(|it| (it, reach(it))).collect();
    let circle = |module| {
        let members = reached[module]
            .iter()
            .filter(|it| reached[*it].contains(module));
        members.map(|it| it.as_str()).collect::<Vec<_>>()
    };
    graph
        .keys()
        .map(circle)
        .filter(|it| !it.is_empty())
        .collect()
}

#[test]
fn each_layer_imports_only_those_below_it() {
    for (layer, allowed) in [
        ("rules", ""),
        ("game", "rules"),
        ("protocol", "rules"),
        ("notation", "rules game"),
        ("picture", "rules protocol"),
        ("engine", "rules protocol"),
        ("arena", "rules game protocol notation engine"),
        ("text", "rules protocol"),
        ("coach", "rules game protocol text"),
        ("app", "rules game protocol notation picture text coach"),
        ("web", "rules game protocol notation picture text coach app"),
        (
            "terminal",
            "rules game protocol notation picture engine arena text coach",
        ),
        (
            "lab",
            "rules game protocol notation engine arena text coach terminal",
        ),
    ] {
        assert_eq!(trespasses(layer, "", allowed), [""; 0]);
    }
    assert!(trespasses("game", "", "").len() > 3);
}

#[test]
fn no_screen_reaches_into_another_or_into_the_root() {
    let folders = GRAPH
        .keys()
        .filter_map(|it| it.rsplit_once("::"))
        .map(|it| it.0);
    let folders: BTreeSet<_> = folders
        .filter(|it| it.starts_with("app::screens::") && it.matches("::").count() == 2)
        .collect();
    assert!(folders.contains("app::screens::game"));
    for folder in folders {
        assert_eq!(
            trespasses(
                folder,
                "app",
                "app::common app::route app::storage app::store"
            ),
            [""; 0]
        );
    }
}

#[test]
fn components_know_nothing_of_the_pages_state() {
    assert_eq!(trespasses("web::components", "web", ""), [""; 0]);
    let view_models = "app::common::board_view app::common::overlay";
    assert_eq!(trespasses("web::components", "app", view_models), [""; 0]);
}

#[test]
fn the_platform_draws_nothing() {
    assert_eq!(trespasses("web::platform", "web", ""), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    // The public `Board` trait names `Position`, which is either of the two boards.
    let boards = vec![
        "rules::big",
        "rules::board",
        "rules::classic",
        "rules::position",
    ];
    assert_eq!(circles(&GRAPH), [boards].into());
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let file = |name: &str, text: &str| {
        (
            name.split_terminator("::").map(str::to_owned).collect(),
            text.to_owned(),
        )
    };
    let source = Source::of(&[
        file("", "mod a; mod c; pub use a::B;"),
        file("a", "mod b; pub use b::B;"),
        file("a::b", "use std::fmt; pub struct B(crate::c::C);"),
        file("c", "use super::{B}; pub struct C(Option<Box<B>>);"),
    ]);
    assert_eq!(circles(&source.graph()), [vec!["a::b", "c"]].into());
}
