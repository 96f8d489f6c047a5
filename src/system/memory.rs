//! A store in memory: a zip's files, the built-in ones, all of a test's, and the copy of a browser's.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::clock::Clock;
use super::store::{Entry, Expected, Facts, Fill, Reader, Store, StoreError};
use crate::core::locale::Message;

#[derive(Default)]
pub(crate) struct Memory {
    /// What messages show before a path.
    prefix: String,
    /// With none, no file has a time.
    clock: Option<Arc<dyn Clock>>,
    nodes: Mutex<Nodes>,
    mirror: Option<Box<Mirror>>,
    trouble: Mutex<Option<Message>>,
}

/// Is told what a key now has, if anything.
type Mirror = dyn Fn(&str, Option<&Node>) + Send + Sync;

/// By their keys: names with `/` between them. The root has no node, and the empty key.
type Nodes = BTreeMap<String, Node>;

#[derive(Clone)]
pub(crate) enum Node {
    Folder,
    File(Arc<[u8]>, Duration),
    /// A file that could not be had, such as a damaged one in a zip.
    Unreadable(Message),
}

fn key(path: &Path) -> String {
    let mut names = Vec::new();
    for component in path.components() {
        match component {
            Component::Normal(name) => names.push(name.to_string_lossy()),
            Component::ParentDir => _ = names.pop(),
            _ => {}
        }
    }
    names.join("/")
}

fn node<'a>(nodes: &'a Nodes, key: &str) -> Result<&'a Node, StoreError> {
    if key.is_empty() { Ok(&Node::Folder) } else { nodes.get(key).ok_or(StoreError::Missing) }
}

fn bytes(nodes: &Nodes, key: &str) -> Result<Arc<[u8]>, StoreError> {
    match node(nodes, key)? {
        Node::Folder => Err(StoreError::IsFolder),
        Node::File(bytes, _) => Ok(Arc::clone(bytes)),
        Node::Unreadable(problem) => Err(StoreError::Named(problem.clone())),
    }
}

fn check_folder(nodes: &Nodes, key: &str) -> Result<(), StoreError> {
    matches!(node(nodes, key)?, Node::Folder).then_some(()).ok_or(StoreError::Missing)
}

fn parent(key: &str) -> &str {
    key.rsplit_once('/').map_or("", |(parent, _)| parent)
}

fn check_free(nodes: &Nodes, key: &str) -> Result<(), StoreError> {
    check_folder(nodes, parent(key))?;
    node(nodes, key).map_or(Ok(()), |_| Err(StoreError::Changed))
}

/// All that is in and below a folder, by the rest of its key.
fn below<'a>(nodes: &'a Nodes, key: &str) -> impl Iterator<Item = (&'a str, &'a Node)> + use<'a> {
    let prefix = if key.is_empty() { String::new() } else { format!("{key}/") };
    let later = nodes.range(prefix.clone()..);
    later.map_while(move |(key, node)| Some((key.strip_prefix(&prefix)?, node)))
}

impl Memory {
    /// Holds files by their paths, in which `/` ends a folder's name. Messages show each path after
    /// `prefix`. The caller bounds how deep the paths go.
    pub(crate) fn holding(
        prefix: &str,
        files: impl IntoIterator<Item = (String, Result<Vec<u8>, Message>)>,
    ) -> Self {
        let mut nodes = Nodes::new();
        for (path, contents) in files {
            for (end, _) in path.match_indices('/') {
                nodes.insert(path[..end].to_owned(), Node::Folder);
            }
            if !path.is_empty() && !path.ends_with('/') {
                let file = |bytes: Vec<u8>| Node::File(bytes.into(), Duration::ZERO);
                nodes.insert(path, contents.map_or_else(Node::Unreadable, file));
            }
        }
        Self { prefix: prefix.to_owned(), nodes: Mutex::new(nodes), ..Self::default() }
    }

    /// An empty one that notes when each file is written.
    pub(crate) fn timed_by(clock: Arc<dyn Clock>) -> Self {
        Self { prefix: "/".to_owned(), clock: Some(clock), ..Self::default() }
    }

    /// Takes in what another store has under a key. A folder that has anything here stays.
    pub(crate) fn reflect(&self, key: &str, node: Option<Node>) {
        let mut nodes = self.lock();
        if let Some(node) = node {
            nodes.extend(
                key.match_indices('/').map(|(end, _)| (key[..end].to_owned(), Node::Folder)),
            );
            nodes.insert(key.to_owned(), node);
        } else if below(&nodes, key).next().is_none() {
            nodes.remove(key);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Nodes> {
        self.nodes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set(&self, nodes: &mut Nodes, key: String, node: Option<Node>) {
        self.mirror.iter().for_each(|mirror| mirror(&key, node.as_ref()));
        match node {
            Some(node) => nodes.insert(key, node),
            None => nodes.remove(&key),
        };
    }
}

/// A copy of a store that is too slow to wait for.
#[cfg(any(test, target_family = "wasm"))]
impl Memory {
    /// `mirror` is told of every change that is made here.
    pub(crate) fn mirrored(
        self,
        mirror: impl Fn(&str, Option<&Node>) + Send + Sync + 'static,
    ) -> Self {
        Self { mirror: Some(Box::new(mirror)), ..self }
    }

    pub(crate) fn set_trouble(&self, trouble: Option<Message>) {
        *self.trouble.lock().unwrap_or_else(PoisonError::into_inner) = trouble;
    }
}

impl Store for Memory {
    fn open(&self, path: &Path) -> Result<Box<dyn Reader>, StoreError> {
        Ok(Box::new(Cursor::new(bytes(&self.lock(), &key(path))?)))
    }

    fn write(&self, path: &Path, expected: Expected, fill: Fill<'_>) -> Result<(), StoreError> {
        let (key, mut contents) = (key(path), Vec::new());
        fill(&mut contents)?;
        let mut nodes = self.lock();
        check_folder(&nodes, parent(&key))?;
        if check_folder(&nodes, &key).is_ok() {
            return Err(StoreError::IsFolder);
        }
        expected.check(|| Ok(bytes(&nodes, &key)?.to_vec()))?;
        let now = self.clock.as_ref().map(|clock| clock.now()).unwrap_or_default();
        self.set(&mut nodes, key, Some(Node::File(contents.into(), now)));
        Ok(())
    }

    fn list(&self, path: &Path) -> Result<Box<dyn Iterator<Item = Entry>>, StoreError> {
        let (nodes, key) = (self.lock(), key(path));
        check_folder(&nodes, &key)?;
        let entries =
            below(&nodes, &key).filter(|(rest, _)| !rest.contains('/')).map(|(name, node)| Entry {
                name: name.into(),
                is_folder: matches!(node, Node::Folder),
            });
        Ok(Box::new(Vec::from_iter(entries).into_iter()))
    }

    fn facts(&self, path: &Path) -> Result<Facts, StoreError> {
        let file = Facts { is_file: true, ..Facts::default() };
        Ok(match node(&self.lock(), &key(path))? {
            Node::Folder => Facts { is_folder: true, ..Facts::default() },
            Node::File(bytes, time) => Facts { size: bytes.len() as u64, changed: *time, ..file },
            Node::Unreadable(_) => file,
        })
    }

    fn make_folder(&self, path: &Path) -> Result<(), StoreError> {
        let (mut nodes, key) = (self.lock(), key(path));
        check_free(&nodes, &key)?;
        self.set(&mut nodes, key, Some(Node::Folder));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        let (mut nodes, from, to) = (self.lock(), key(from), key(to));
        node(&nodes, &from)?;
        check_free(&nodes, &to)?;
        let inside = Vec::from_iter(below(&nodes, &from).map(|(rest, _)| format!("/{rest}")));
        for rest in inside.into_iter().chain([String::new()]) {
            let moved = nodes.get(&format!("{from}{rest}")).cloned();
            self.set(&mut nodes, format!("{from}{rest}"), None);
            self.set(&mut nodes, format!("{to}{rest}"), moved);
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> Result<(), StoreError> {
        let (mut nodes, key) = (self.lock(), key(path));
        if below(&nodes, &key).next().is_some() {
            return Err(StoreError::IsFolder);
        }
        nodes.get(&key).ok_or(StoreError::Missing)?;
        self.set(&mut nodes, key, None);
        Ok(())
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        Path::new("/").join(key(path))
    }

    fn real(&self, path: &Path) -> Option<PathBuf> {
        node(&self.lock(), &key(path)).ok().map(|_| self.absolute(path))
    }

    fn shown(&self, path: &Path) -> String {
        format!("{}{}", self.prefix, key(path))
    }

    fn trouble(&self) -> Option<Message> {
        self.trouble.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
