//! The modules of one crate, and the files that each takes items from.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// The segments of a path, such as `super::row::Row`.
type Segments = Vec<String>;

/// Far more re-exports than any item passes through. It ends a search among globs that name
/// each other.
const MOST_HOPS: u8 = 8;

#[derive(Default)]
struct Module {
    file: PathBuf,
    parent: Option<usize>,
    children: BTreeMap<String, usize>,
    defined: BTreeSet<String>,
    imported: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    mentioned: Vec<Segments>,
}

#[derive(Clone, Copy)]
enum Found {
    Module(usize),
    ItemIn(usize),
}

/// The root comes first.
pub struct Crate(Vec<Module>);

impl Crate {
    /// Reads `lib.rs` or `main.rs` and all its modules but the tests.
    pub fn read(root: &Path) -> Self {
        let mut this = Self(Vec::new());
        this.add(root, root.parent().unwrap(), &parse(root), None);
        this
    }

    /// Each file with another that defines an item which it names.
    pub fn imports(&self) -> BTreeSet<(&Path, &Path)> {
        let mut imports = BTreeSet::new();
        for (index, module) in self.0.iter().enumerate() {
            for path in &module.mentioned {
                if let Some(Found::ItemIn(home)) = self.find(index, path, true, MOST_HOPS) {
                    imports.insert((module.file.as_path(), self.0[home].file.as_path()));
                }
            }
        }
        imports.retain(|(user, home)| user != home);
        imports
    }

    fn add(&mut self, file: &Path, folder: &Path, items: &[Item], parent: Option<usize>) -> usize {
        let index = self.0.len();
        self.0.push(Module {
            file: file.into(),
            parent,
            ..Module::default()
        });
        for item in items {
            let (attributes, name) = heading(item);
            if is_for_tests(attributes) {
                continue;
            }
            let Item::Mod(child) = item else {
                self.0[index].defined.extend(name.map(ToString::to_string));
                self.0[index].visit_item(item);
                continue;
            };
            let name = child.ident.to_string();
            let folder = folder.join(&name);
            let child = if let Some((_, items)) = &child.content {
                self.add(file, &folder, items, Some(index))
            } else {
                let flat = Some(folder.with_extension("rs")).filter(|file| file.exists());
                let file = flat.unwrap_or(folder.join("mod.rs"));
                self.add(&file, &folder, &parse(&file), Some(index))
            };
            self.0[index].children.insert(name, child);
        }
        index
    }

    /// `None` for whatever is outside the crate. A function may have its module's name, so
    /// `wants_item` says which the last segment means.
    fn find(&self, from: usize, path: &[String], wants_item: bool, hops: u8) -> Option<Found> {
        let Some((name, rest)) = path.split_first() else {
            return Some(Found::Module(from));
        };
        match self.look_up(from, name, wants_item && rest.is_empty(), hops)? {
            Found::Module(next) => self.find(next, rest, wants_item, hops),
            item => Some(item),
        }
    }

    fn look_up(&self, index: usize, name: &str, wants_item: bool, hops: u8) -> Option<Found> {
        let (module, hops) = (&self.0[index], hops.checked_sub(1)?);
        let child = match name {
            "crate" => Some(0),
            "self" => Some(index),
            "super" => module.parent,
            _ => module.children.get(name).copied(),
        };
        let child = child.map(Found::Module);
        let in_glob = |glob: &Segments| {
            let path = [glob, &[name.to_owned()][..]].concat();
            match self.find(index, glob, false, hops / 2)? {
                Found::Module(_) => self.find(index, &path, wants_item, hops),
                Found::ItemIn(_) => None,
            }
        };
        (child.filter(|_| !wants_item))
            .or(module.defined.get(name).map(|_| Found::ItemIn(index)))
            .or_else(|| self.find(index, module.imported.get(name)?, wants_item, hops))
            .or(child)
            .or_else(|| module.globs.iter().find_map(in_glob))
    }
}

impl Module {
    fn import(&mut self, mut path: Segments, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree);
            }
            UseTree::Group(group) => {
                return (group.items.iter()).for_each(|tree| self.import(path.clone(), tree));
            }
            UseTree::Glob(_) => {
                self.mentioned.push(path.clone());
                return self.globs.push(path);
            }
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.mentioned.push(path.clone());
        let alias = alias.or(path.last().cloned()).unwrap();
        self.imported.insert(alias, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string());
        self.mentioned.push(segments.collect());
        visit::visit_path(self, path);
    }

    /// A macro's arguments are not parsed, so any names joined by `::` count as a path.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let (mut path, mut colons) = (Vec::new(), 0);
        for token in tokens.clone() {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) if colons == 2 => {
                    path.push(name.to_string());
                    self.mentioned.push(path.clone());
                }
                TokenTree::Ident(name) => path = vec![name.to_string()],
                TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                _ => path.clear(),
            }
            colons = 0;
        }
    }
}

fn parse(file: &Path) -> Vec<Item> {
    let source = fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    let parsed = syn::parse_file(&source).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    parsed.items
}

/// An item's attributes, and the name that it defines.
fn heading(item: &Item) -> (&[Attribute], Option<&syn::Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Union(item) => (&item.attrs, Some(&item.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Mod(item) => (&item.attrs, None),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        syn::Meta::List(list) if list.path.is_ident("cfg") => {
            let condition = list.tokens.to_string().replace(' ', "");
            condition == "test" || condition.starts_with("all(test,")
        }
        other => other.path().is_ident("test"),
    })
}
