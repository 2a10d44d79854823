//! The files of this folder import each other in one direction only.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::testing::files_under;

type Module = Vec<String>;

fn sources(folder: &Path) -> BTreeMap<Module, String> {
    let read = |path: PathBuf| {
        let inner = path.strip_prefix(folder).unwrap().with_extension("");
        let names = inner.iter().map(|name| name.to_str().unwrap().to_owned());
        (names.filter(|name| name != "mod").collect(), std::fs::read_to_string(&path).unwrap())
    };
    let is_test = |path: &PathBuf| {
        path.strip_prefix(folder).unwrap().with_extension("").iter().any(|name| name == "tests")
    };
    files_under(folder).into_iter().filter(|path| !is_test(path)).map(read).collect()
}

/// The paths that a file's own `mod` and `use` lines name, from this folder down.
fn named_by(module: &[String], source: &str) -> Vec<Module> {
    let mut named = Vec::new();
    for line in source.replace("\npub ", "\n").split(';') {
        let (base, tree) = if let Some((_, child)) = line.split_once("\nmod ") {
            (module, child)
        } else if let Some((_, tree)) = line.split_once("\nuse super::") {
            (&module[..module.len() - 1], tree)
        } else if let Some((_, tree)) = line.split_once("\nuse crate::discord::") {
            (&[][..], tree)
        } else {
            continue;
        };
        let (prefix, items) = tree.split_once('{').unwrap_or(("", tree));
        for item in
            items.trim_end_matches('}').split(',').map(str::trim).filter(|it| !it.is_empty())
        {
            let path = format!("{prefix}{item}");
            named.push(base.iter().cloned().chain(path.split("::").map(str::to_owned)).collect());
        }
    }
    named
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/discord"));
    let file_of = |mut path: Module| {
        while !files.contains_key(&path) {
            path.pop();
        }
        path
    };
    let mut imports = BTreeMap::<_, Vec<_>>::new();
    for (module, source) in &files {
        let others = named_by(module, source).into_iter().map(file_of).filter(|it| it != module);
        imports.insert(module.clone(), others.collect());
    }
    assert!(imports[&vec!["dispatch".to_owned()]].contains(&vec!["taps".to_owned()]));

    // Files that import none of those that are left cannot be in a circle.
    while let Some((leaf, _)) =
        imports.iter().find(|(_, used)| !used.iter().any(|it| imports.contains_key(it)))
    {
        imports.remove(&leaf.clone());
    }
    assert!(imports.is_empty(), "in a circle, or importing one: {:?}", imports.keys());
}
