//! The banks, scenes and other files that a run may use: the built-in ones and a program's own.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::scene::SceneNames;
use super::{Attachment, BANKS, Bank, ItemId, Names, Scene, file_key};
use crate::core::canvas::{Colour, Sprite};
use crate::core::locale::{Language, Message, Words, fold};

static SPRITES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/sprites");

/// A bank is decoded when it is first drawn from, since most programs use one or two.
static BUILT_IN: [OnceLock<Option<Bank>>; BANKS as usize] = [const { OnceLock::new() }; _];

static BUILT_IN_NAMES: LazyLock<BTreeMap<u32, Names>> = LazyLock::new(|| {
    let read = |number| Some((number, Names::parse(Assets::built_in_names(number)?).ok()?));
    (0..BANKS).filter_map(read).collect()
});

/// More would push the usual items out of a palette's sight.
const MOST_OWN_FEATURED: usize = 12;

/// How many consecutive items make a costume.
const COSTUME_LENGTH: u32 = 20;

/// The banks and scenes that a run may use. The default is the built-in banks.
#[derive(Clone, Debug, Default)]
pub struct Assets {
    own: BTreeMap<u32, Arc<Bank>>,
    /// The name of the program that its classic banks were chosen for.
    pub(crate) program: String,
    /// An exercise's items and the user's own, which the editors offer first.
    pub(crate) featured: Vec<ItemId>,
    /// A wrong scene keeps its message, which matters only if the program uses the scene.
    scenes: BTreeMap<String, Result<Scene, Message>>,
    /// The names of the scenes that have one in each language, by the key of every one of them.
    scene_names: BTreeMap<String, Arc<SceneNames>>,
    /// By [`file_key`].
    attachments: BTreeMap<String, Arc<Attachment>>,
}

/// The form in which scene names are compared: folded, with `/`, and without the file's ending.
pub(crate) fn scene_key(name: &str) -> String {
    let key = file_key(name);
    let key = key.strip_suffix(".txt").unwrap_or(&key);
    key.strip_suffix(".scene").unwrap_or(key).to_owned()
}

impl Assets {
    /// Puts a bank at a number from 0 to 199, in place of the built-in one if there is one.
    /// No [`ItemId`] reaches a bank with a higher number.
    pub fn set_bank(&mut self, number: u8, bank: Bank) {
        self.own.insert(number.into(), Arc::new(bank));
    }

    /// Features the first few items that the user has painted.
    pub(crate) fn feature_own_items(&mut self) {
        let is_painted = |item: &ItemId| {
            let built_in = Self::built_in(item.bank()).and_then(|bank| bank.sprite(item.index()));
            self.sprite(*item).is_some_and(|own| Some(own) != built_in)
                && !self.featured.contains(item)
        };
        let painted = self.own.keys().flat_map(|number| ItemId::all_in(*number)).filter(is_painted);
        let painted: Vec<_> = painted.take(MOST_OWN_FEATURED).collect();
        self.featured.extend(painted);
    }

    /// Adds the banks, scenes and files of `others` that it has none of its own for.
    pub(crate) fn complete_from(&mut self, others: &Self) {
        others.own.iter().for_each(|(number, bank)| {
            _ = self.own.entry(*number).or_insert_with(|| Arc::clone(bank))
        });
        others.scenes.iter().for_each(|(name, scene)| {
            _ = self.scenes.entry(name.clone()).or_insert_with(|| scene.clone())
        });
        others.scene_names.iter().for_each(|(key, names)| {
            _ = self.scene_names.entry(key.clone()).or_insert_with(|| Arc::clone(names))
        });
        others.attachments.iter().for_each(|(name, file)| {
            _ = self.attachments.entry(name.clone()).or_insert_with(|| Arc::clone(file))
        });
    }

    /// Has the banks of `other` in the place of its own, and says whether that changes any.
    pub(crate) fn take_banks_of(&mut self, other: &Self) -> bool {
        let own = std::mem::replace(&mut self.own, other.own.clone());
        let is_kept = |number, bank| self.own.get(number).is_some_and(|new| Arc::ptr_eq(new, bank));
        !own.iter().all(|(number, bank)| is_kept(number, bank))
    }

    /// Puts what `replacement` gives, if anything, in the place of each scene that can be read.
    pub(crate) fn replace_scenes(&mut self, replacement: impl Fn(&str, &Scene) -> Option<Scene>) {
        for (name, scene) in &mut self.scenes {
            if let Some(new) = scene.as_ref().ok().and_then(|old| replacement(name, old)) {
                *scene = Ok(new);
            }
        }
    }

    /// The scene's own names count only if `name` is among them, so that a copy does not take them.
    pub(crate) fn set_scene(&mut self, name: &str, scene: Result<Scene, Message>) {
        let key = scene_key(name);
        if let Ok(Scene { names: Some(names), .. }) = &scene
            && names.iter().any(|name| scene_key(name) == key)
        {
            self.scene_names.extend(names.iter().map(|name| (scene_key(name), Arc::clone(names))));
        }
        self.scenes.insert(key, scene);
    }

    /// The scene of this name, for which a classic one's `.BSC` may be left out too.
    pub(crate) fn scene(&self, name: &str) -> Option<&Result<Scene, Message>> {
        let key = scene_key(name);
        let translated =
            || self.scene_names.get(&key)?.iter().find_map(|it| self.scenes.get(&scene_key(it)));
        self.scenes.get(&key).or_else(|| self.scenes.get(&format!("{key}.bsc"))).or_else(translated)
    }

    /// What a language calls the scene `name`, if it has a name there that finds the same scene.
    pub(crate) fn scene_name(&self, name: &str, language: Language) -> Option<&str> {
        let translated = &self.scene_names.get(&scene_key(name))?[language.index()];
        std::ptr::eq(self.scene(name)?, self.scene(translated)?).then_some(translated)
    }

    /// The scenes that can be read, each with a name that finds it.
    pub(crate) fn scenes(&self) -> impl Iterator<Item = (&str, &Scene)> {
        self.scenes.iter().filter_map(|(name, scene)| Some((name.as_str(), scene.as_ref().ok()?)))
    }

    pub(crate) fn attach(&mut self, file: Attachment) {
        self.attachments.insert(file_key(&file.name), Arc::new(file));
    }

    /// The file of this name and one of these endings, which the name may leave out. Notepad may
    /// have added `.txt` to it.
    pub(crate) fn attachment(&self, name: &str, endings: &[&str]) -> Option<&Attachment> {
        let key = file_key(name);
        let whole =
            endings.iter().map(|it| format!("{}{it}", key.strip_suffix(it).unwrap_or(&key)));
        let mut keys = whole.flat_map(|whole| [whole.clone(), whole + ".txt"]);
        keys.find_map(|key| self.attachments.get(&key)).map(Arc::as_ref)
    }

    pub(crate) fn attachments(&self) -> impl Iterator<Item = &Attachment> {
        self.attachments.values().map(Arc::as_ref)
    }

    pub(crate) fn built_in(number: u32) -> Option<&'static Bank> {
        let read = || {
            let picture = SPRITES.get_file(format!("bank{number}.png"))?;
            let mut bank = Bank::from_picture(picture.contents()).ok()?;
            bank.names = Names::parse(Self::built_in_names(number)?).ok()?;
            Some(bank)
        };
        BUILT_IN.get(number as usize)?.get_or_init(read).as_ref()
    }

    /// The text of a built-in bank's names file.
    pub(crate) fn built_in_names(number: u32) -> Option<&'static str> {
        SPRITES.get_file(format!("bank{number}.txt"))?.contents_utf8()
    }

    pub(crate) fn bank(&self, number: u32) -> Option<&Bank> {
        self.own.get(&number).map(Arc::as_ref).or_else(|| Self::built_in(number))
    }

    pub(crate) fn has_bank(&self, number: u32) -> bool {
        self.has_own(number) || BUILT_IN_NAMES.contains_key(&number)
    }

    pub(crate) fn has_classic_bank(&self) -> bool {
        self.own.values().any(|bank| bank.is_classic)
    }

    pub(crate) fn has_own(&self, bank: u32) -> bool {
        self.own.contains_key(&bank)
    }

    /// What a scene shows behind an item, if that is not the empty stage.
    pub(crate) fn backing(&self, item: ItemId) -> Option<Colour> {
        self.own.get(&item.bank())?.backing(item.index())
    }

    pub(crate) fn sprite(&self, item: ItemId) -> Option<&Sprite> {
        self.bank(item.bank())?.sprite(item.index())
    }

    /// Whether an item is the first of a costume's pictures.
    pub(crate) fn is_costume(&self, item: ItemId) -> bool {
        let marked = self.bank(item.bank()).is_some_and(|bank| bank.names.is_costume(item.index()));
        let in_place = matches!(item.bank(), 9 | 10) && item.index() % COSTUME_LENGTH == 1;
        (marked || in_place) && item.later(COSTUME_LENGTH - 1).is_some()
    }

    /// The item that one of the program's own banks gives this folded name.
    pub(crate) fn own_item(&self, folded: &str, language: Language) -> Option<ItemId> {
        let banks = self.own.iter().map(|(number, bank)| (*number, &bank.names));
        find_item(banks, folded, language)
    }

    /// The item that a built-in bank gives this folded name, even if its pictures are replaced.
    pub(crate) fn built_in_item(folded: &str, language: Language) -> Option<ItemId> {
        find_item(BUILT_IN_NAMES.iter().map(|(number, names)| (*number, names)), folded, language)
    }

    /// The item with this folded name: one of the program's own, else a built-in one.
    pub(crate) fn item_named(&self, folded: &str, language: Language) -> Option<ItemId> {
        self.own_item(folded, language).or_else(|| Self::built_in_item(folded, language))
    }

    /// An item's names, those of the program's own bank first.
    pub(crate) fn names(&self, item: ItemId, language: Language) -> impl Iterator<Item = &str> {
        let own = self.own.get(&item.bank()).map(|bank| &bank.names);
        own.into_iter()
            .chain(BUILT_IN_NAMES.get(&item.bank()))
            .flat_map(move |names| names.of(item.index(), language))
            .map(String::as_str)
    }

    /// Those of an item's names that no other item has, and that hide no word of the language.
    pub(crate) fn clear_names(
        &self,
        item: ItemId,
        language: Language,
    ) -> impl Iterator<Item = &str> {
        self.names(item, language).filter(move |name| {
            let name = fold(name);
            self.item_named(&name, language) == Some(item)
                && (self.own_item(&name, language).is_none()
                    || Words::of(language).id(&name).is_none())
        })
    }

    pub(crate) fn all_names(&self, language: Language) -> impl Iterator<Item = &str> {
        (0..BANKS)
            .filter(|number| self.has_bank(*number))
            .flat_map(ItemId::all_in)
            .flat_map(move |item| self.names(item, language))
    }
}

fn find_item<'a>(
    mut banks: impl Iterator<Item = (u32, &'a Names)>,
    folded: &str,
    language: Language,
) -> Option<ItemId> {
    banks.find_map(|(number, names)| {
        ItemId::new((number * 1000 + names.index_of(folded, language)?).into())
    })
}
