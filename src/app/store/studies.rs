//! The stored studies: listing, storing and deleting their revisions.

use super::{
    cache::Store,
    fields::fingerprint,
    items::Change,
    study::{Study, StudyId},
};
use std::{collections::BTreeSet, rc::Rc};

impl Store {
    /// Oldest first, and each study once.
    pub fn studies(&self) -> &[Rc<Study>] {
        &self.studies
    }

    pub fn study(&self, id: StudyId) -> Option<&Study> {
        self.studies.iter().map(|it| &**it).find(|it| it.id == id)
    }

    /// What `study` has become, here or in another tab. `None` if it has been deleted.
    pub fn study_now(&self, study: &Study) -> Option<&Study> {
        let mut latest_first = self.studies.iter().rev().map(|it| &**it);
        let grown = latest_first.find(|it| it.grew_from(study));
        grown.or_else(|| self.study(study.id))
    }

    /// Stores `study` in place of the revision that it grew from, and gives a new one its id.
    pub fn put_study(&mut self, study: &mut Study, now: u64, random: u32) {
        let outdated = self.keys_of_study(study);
        let continues_run = self.edited_study.as_deref() == Some(study.key());
        study.revise(continues_run, now, random);
        self.edited_study = Some(study.key().to_owned());
        self.replace(study.key(), Some(study.text()), outdated);
    }

    /// The changes that delete `study`.
    pub fn study_deletion(&self, study: &Study) -> Vec<Change> {
        let keys = self.keys_of_study(study).into_iter();
        keys.map(|key| (key, None)).collect()
    }

    /// The key of `study`, and those of the revisions that it stands for.
    fn keys_of_study(&self, study: &Study) -> Vec<String> {
        let Some(id) = StudyId::in_key(study.key()) else {
            return Vec::new();
        };
        let read = |(key, text)| Study::read(key, text);
        let mut keys = vec![study.key().to_owned()];
        if let Some(stored) = self.studies.iter().find(|it| it.key() == study.key()) {
            let others = self.with_prefix(&id.prefix());
            let others = others
                .filter(|(key, _)| *key != study.key())
                .filter_map(read);
            keys.extend(
                others
                    .filter(|it| stored.stands_for(it))
                    .map(|it| it.key().to_owned()),
            );
        }
        keys
    }

    /// Lists the studies stored under these `ids` afresh, from their texts.
    pub(super) fn list_studies(&mut self, ids: &BTreeSet<StudyId>) {
        let is_other =
            |it: &&Rc<Study>| StudyId::in_key(it.key()).is_none_or(|id| !ids.contains(&id));
        let mut studies: Vec<_> = self.studies.iter().filter(is_other).cloned().collect();
        for id in ids {
            let revisions = self.read_noting_damage(&id.prefix(), Study::read);
            let is_listed = |study: &&Study| !revisions.iter().any(|it| it.stands_for(study));
            let mut listed: Vec<_> = revisions.iter().filter(is_listed).cloned().collect();
            listed.sort_by_key(|it| it.time);
            // Two tabs that change a study at once make two studies. The later keeps the address.
            for earlier in listed.iter_mut().rev().skip(1) {
                earlier.id = StudyId(fingerprint(earlier.key()));
            }
            studies.extend(listed.into_iter().map(Rc::new));
        }
        studies.sort_by_key(|it| (it.time, it.id));
        self.studies = Rc::new(studies);
    }
}
