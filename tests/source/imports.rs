//! Imports run down the layers, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};

use syn::{Item, UseTree, Visibility};

use crate::files;

/// Each may import only from those before it.
const LAYERS: [&str; 12] = [
    "rules",
    "bots",
    "table",
    "importing",
    "wording",
    "store",
    "rooms",
    "api",
    "client",
    "ui",
    "server",
    "cli",
];

type Path = Vec<String>;

struct Import {
    /// What the module calls it.
    name: String,
    path: Path,
    /// A re-export passes a name on, and does not itself depend on it.
    passed_on: bool,
}

struct Modules(BTreeMap<Path, Vec<Import>>);

fn flatten(tree: &UseTree, mut path: Path, add: &mut dyn FnMut(String, Path)) {
    let (step, name) = match tree {
        UseTree::Group(group) => {
            return group
                .items
                .iter()
                .for_each(|tree| flatten(tree, path.clone(), add));
        }
        UseTree::Path(step) => {
            path.push(step.ident.to_string());
            return flatten(&step.tree, path, add);
        }
        UseTree::Glob(_) => return add("*".into(), path),
        UseTree::Name(last) => (&last.ident, &last.ident),
        UseTree::Rename(last) => (&last.ident, &last.rename),
    };
    path.push(step.to_string());
    add(name.to_string(), path);
}

fn imports_in(source: &str) -> Vec<Import> {
    let mut imports = Vec::new();
    for item in syn::parse_file(source).unwrap().items {
        if let Item::Use(item) = item {
            let passed_on = !matches!(item.vis, Visibility::Inherited);
            flatten(&item.tree, Vec::new(), &mut |name, path| {
                imports.push(Import {
                    name,
                    path,
                    passed_on,
                })
            });
        }
    }
    imports
}

impl Modules {
    /// Every file of the library but its tests.
    fn read() -> Self {
        let modules = files::under("src", "rs").into_iter().map(|(file, source)| {
            let file = file.with_extension("");
            let steps = file
                .iter()
                .skip(1)
                .map(|step| step.to_string_lossy().into_owned());
            let path: Path = steps
                .filter(|step| step != "mod" && step != "lib")
                .collect();
            (path, imports_in(&source))
        });
        let is_ours = |path: &Path| {
            path.first()
                .is_none_or(|layer| LAYERS.contains(&layer.as_str()))
        };
        Self(
            modules
                .filter(|(path, _)| is_ours(path) && !path.contains(&"tests".into()))
                .collect(),
        )
    }

    /// The file that defines what `path` names in `from`, which is `from` for another crate's.
    fn home_of(&self, from: &Path, path: &[String]) -> Path {
        let mut at = from.clone();
        for (depth, step) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(step)].concat();
            match step.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ => {
                    let passed_on = self.0[&at]
                        .iter()
                        .find(|import| depth > 0 && import.name == *step);
                    return passed_on.map_or(at.clone(), |import| self.home_of(&at, &import.path));
                }
            }
        }
        at
    }

    fn dependencies(&self, module: &Path) -> BTreeSet<Path> {
        let used = self.0[module].iter().filter(|import| !import.passed_on);
        let homes = used.map(|import| self.home_of(module, &import.path));
        homes.filter(|home| home != module).collect()
    }

    /// A way from the last of `way` back to its first.
    fn circle(&self, way: &mut Vec<Path>, seen: &mut BTreeSet<Path>) -> bool {
        for next in self.dependencies(way.last().unwrap()) {
            way.push(next.clone());
            if next == way[0] || seen.insert(next) && self.circle(way, seen) {
                return true;
            }
            way.pop();
        }
        false
    }

    fn circles(&self) -> Vec<String> {
        let from = |module: &Path| {
            let mut way = vec![module.clone()];
            let found = self.circle(&mut way, &mut BTreeSet::new());
            found.then(|| {
                way.iter()
                    .map(|step| step.join("/"))
                    .collect::<Vec<_>>()
                    .join(" > ")
            })
        };
        self.0.keys().filter_map(from).collect()
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = Modules::read().circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let module = |path: &[&str], source| {
        (
            path.iter().map(|step| step.to_string()).collect(),
            imports_in(source),
        )
    };
    let modules = Modules(BTreeMap::from([
        module(&[], "pub use self::{a::A, b::B};"),
        module(&["a"], "use super::B;"),
        module(&["b"], "use crate::A;"),
    ]));
    assert_eq!(modules.circles(), ["a > b > a", "b > a > b"]);
}

#[test]
fn no_import_runs_up_the_layers() {
    let modules = Modules::read();
    let layer = |module: &Path| {
        LAYERS
            .iter()
            .position(|layer| Some(*layer) == module.first().map(String::as_str))
    };
    for module in modules.0.keys() {
        for dependency in modules.dependencies(module) {
            assert!(
                layer(&dependency) <= layer(module),
                "{module:?} imports {dependency:?}"
            );
        }
    }
}
