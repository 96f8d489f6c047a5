//! Layouts as teachers have them, each with its pupils or its question.

use super::super::{Folders, Pupil};
use super::*;

/// The title, how many programs may be for this exercise, and signs: `?` for perhaps the same as
/// another, and `!` for a label that disagrees with a folder.
fn brief(pupil: &Pupil) -> String {
    let programs = pupil.works.iter().filter(|work| work.program.is_ok()).count();
    let count = if pupil.works.is_empty() { "missing".to_owned() } else { programs.to_string() };
    let same = if pupil.namesakes.is_empty() { "" } else { "?" };
    let signed = if pupil.signed_by.is_some() || pupil.found_with.is_some() { "!" } else { "" };
    format!("{} {count}{same}{signed}", pupil.title)
}

fn outcome(paths: &str, answers: &[Answer]) -> String {
    match finding(&Vec::from_iter(paths.split('|').map(str::trim)), answers) {
        Finding::Pupils(roll) => {
            let mut rows: Vec<_> = roll.pupils.iter().map(brief).collect();
            rows.sort();
            rows.join(", ")
        }
        Finding::Question(question) => {
            let id = |answer: &Answer| match answer {
                Answer::Folders(folders) => folders.id().to_owned(),
                Answer::Assignment(name) => format!("={name}"),
                other => format!("{other:?}"),
            };
            let choices = question.choices.iter().map(|choice| id(&choice.answer));
            format!("asks {}", Vec::from_iter(choices).join(" "))
        }
    }
}

/// Each line has the paths, and after `=>` the outcome. A line that starts with `+` answers the question
/// of the one above.
#[track_caller]
fn check(cases: &str) {
    let (mut wrong, mut paths) = (Vec::new(), "");
    for line in cases.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (given, wanted) = line.split_once(" => ").unwrap();
        let answer = |text: &str| match text.trim().split_once('=') {
            Some(("", name)) => Answer::Assignment(name.to_owned()),
            Some(("pupil", path)) => Answer::Pupil(path.to_owned()),
            Some(("class", path)) => Answer::Class(path.to_owned()),
            Some((one, other)) => Answer::Join(one.to_owned(), other.to_owned()),
            None => Answer::Folders(
                Folders::ALL.into_iter().find(|own| own.id() == text.trim()).unwrap(),
            ),
        };
        let answers: Vec<_> = given.split('+').skip(1).map(answer).collect();
        paths = if answers.is_empty() { given } else { paths };
        let found = outcome(paths, &answers);
        wrong.extend((found != wanted).then(|| format!("{paths}\n{line}\n  found: {found}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn plain_layouts_need_no_answer() {
    check(
        "Eva.bal | xnovak.BAL | 7.bal.txt | Ota.txt | Ida.docx | Ivo/ => 7 1, Eva 1, Ida 0, Ivo 0, Ota 1, xnovak 1
        Eva/a/b/les.bal | Jan.zip/les/les.bal | Ota.bal => Eva 1, Jan 1, Ota 1
        Eva/Hrad.bal | Eva/Pokus.bal | Jan/a.bal | Jan/old/b.bal => Eva 2, Jan 2
        Eva/a.bal | Eva/b.bal => Eva 2
        Adam.bal | Novák/first.bal | Novák/deep/second.bal => Adam 1, Novák 2
        xa/les.bal | xb/les.bal | xc/les.bal | xc/les2.bal => xa 1, xb 1, xc 2
        xa/forest.bal | xa/cave.bal | xb/xb.bal | xb/xb2.bal => xa 1, xb 2
        Eva/Karel.bal | xnovak/Honza.bal => Eva 1, xnovak 1
        forest.bal | forest(1).bal | forest.zip/forest.bal => forest [forest.bal] 1, forest [forest.zip] 1, forest(1) 1
        program.bal | program(1).bal | program(2).bal => program 1, program(1) 1, program(2) 1
        forest/forest.bal | forest (1)/forest.bal => forest (1) 1, forest 1
        forest/forest.bal | xa/xa.bal | xb/xb.bal => forest 1, xa 1, xb 1
        progress.txt | xa.bal | xb.bal => xa 1, xb 1
        Eva/les.zip/a.bal | Eva/les2.zip/a.bal | Jan/les.zip/a.bal | Ota/v1/a.bal | Ota/v2/a.bal | Ida/v1/a.bal => Eva 2, Ida 1, Jan 1, Ota 2
        Novák/les.bal | Svoboda/les.bal | Svoboda/pokus.bal => Novák 1, Svoboda 2
        PC1/pupils/Eva/forest/forest.bal | PC2/pupils/Ota/forest/forest.bal => Eva [PC1/pupils] 1, Ota [PC2/pupils] 1
        pupil 9.bal | pupil 10.bal => pupil 10 1, pupil 9 1
        Eva Malá - les.bal | Jan Rys - les.bal => Eva Malá - les 1, Jan Rys - les 1",
    );
}

#[test]
fn a_class_may_be_wrapped_zipped_in_parts_or_one_of_several() {
    check(
        "Úkol/Eva.bal | Úkol/Jan.bal => Eva 1, Jan 1
        a.zip/b/c/xa/les.bal | a.zip/b/c/xb/les.bal | a.zip/b/c/xc/les.bal => xa 1, xb 1, xc 1
        Les/forest.bal | Les/forest(1).bal => forest 1, forest(1) 1
        Work/Eva/a.bal | Work/Eva/b.bal => Eva 2
        Les.zip/Les/Eva.bal | Les.zip/Les/xa.bal | Les/Eva.bal | Les/xa.bal => Eva 2, xa 2
        Eva.zip/les.bal | Eva/les.bal | xa.zip/xa/a.bal | xa/a.bal | Jan.bal => Eva 2, Jan 1, xa 2
        U-001.zip/U/Eva/a.bal | U-001.zip/U/Jan.bal | U-002.zip/U/Eva/b.bal => Eva 2, Jan 1
        zak-001.zip/forest/forest.bal | zak-002.zip/forest/forest.bal => zak-001 1, zak-002 1
        5A/Eva.bal | 5A/xa.bal | 5B/Eva.bal => Eva [5A] 1, Eva [5B] 1, xa [5A] 1
        5A/xa/les.bal | 5A/xb/les.bal | 5.B/xa/les.bal | 5.B/xc/ => xa [5.B] 1, xa [5A] 1, xb [5A] 1, xc [5.B] 0
        5A/forest.bal | 5A/forest(1).bal | 5B/xa.bal => forest [5A] 1, forest(1) [5A] 1, xa [5B] 1
        Škola/5A/Eva.bal | Škola/5B/Jan.bal => Eva [5A] 1, Jan [5B] 1
        5A/Eva.bal | 5A/Ota.docx | Jan.bal => Eva [5A] 1, Jan 1, Ota [5A] 0",
    );
}

#[test]
fn a_folder_that_may_hold_several_pupils_is_asked_about() {
    check(
        "Pondělí/Eva.bal | Pondělí/Ota.bal | Úterý/Iva.bal | Úterý/Jan.bal | Středa/Ida.bal => asks pupils classes mixed
        + classes => Eva [Pondělí] 1, Ida [Středa] 1, Iva [Úterý] 1, Jan [Úterý] 1, Ota [Pondělí] 1
        + pupils => Pondělí 2, Středa 1, Úterý 2
        Adam.bal | Pozdě/eva.bal | Pozdě/jan.bal => asks pupils classes
        + classes => Adam 1, eva [Pozdě] 1, jan [Pozdě] 1
        Adam.bal | late/xa.bal | late/xb.bal => asks pupils classes
        Adam.bal | Pozdě/Xaver.bal | Pozdě/Quido.bal => asks pupils classes
        Eva/Eva.bal | Eva/Jan.bal | Ota/a.bal => asks pupils classes
        Nováková/xa.bal | Nováková/xb.bal | Nováková/xc.bal => asks pupils classes
        Nováková/Hora.bal | Nováková/Rys.bal | Dvořáková/a.bal | Dvořáková/b.bal => asks pupils classes
        p/forest.bal | p/forest(1).bal | q/forest.bal => asks pupils classes
        Nováková/forest.bal | Nováková/forest(1).bal | Nováková/forest(2).bal => asks pupils classes
        Eva/a.bal | Eva/b.bal | Eva/c.bal | Eva/d.bal | Eva/e.bal | Eva/f.bal | Eva/g.bal | Jan.bal => Eva 7, Jan 1
        Eva/a.bal | Eva/b.bal | Eva/c.bal | Eva/d.bal | Eva/e.bal | Eva/f.bal | Eva/g.bal | Eva/h.bal | Jan.bal => asks pupils classes
        p/xa.bal | p/xb.bal => asks pupils classes
        p/xa.bal | p/xb.bal | q/xc.bal | q/xd.bal => asks pupils classes mixed
        + mixed => asks Pupil(\"p\") Class(\"p\")
        + mixed + pupil=p => asks Pupil(\"q\") Class(\"q\")
        + mixed + pupil=p + class=q => p 2, xc [q] 1, xd [q] 1
        p/r/a.bal | p/r/b.bal | p/s/c.bal | p/s/d.bal | q/t/e.bal | q/u/f.bal => asks pupils classes mixed
        + classes => asks pupils classes mixed
        + classes + pupils => r [p] 2, s [p] 2, t [q] 1, u [q] 1
        Eva/a.bal | Eva/b.bal | Jan.bal => Eva 2, Jan 1
        + class=Eva => Jan 1, a [Eva] 1, b [Eva] 1",
    );
}

#[test]
fn a_folder_with_a_persons_name_may_be_a_teachers() {
    check(
        "Skupina Petra/Novak/les.bal | Skupina Petra/Dvorak/les.bal | Skupina Lucie/Svoboda/les.bal | Skupina Lucie/Cerny/les.bal => asks pupils classes mixed
        + classes => Cerny [Skupina Lucie] 1, Dvorak [Skupina Petra] 1, Novak [Skupina Petra] 1, Svoboda [Skupina Lucie] 1
        Jana Nováková/Novak.bal | Jana Nováková/Dvorak.bal | Petr Malý.zip/Svoboda.bal | Petr Malý.zip/Cerny.bal => asks pupils classes mixed
        Jana/xnovak.bal | Jana/xhora.bal | Eva/les.bal | Jan/les.bal => asks pupils classes
        Jana/novak.bal | Jana/dvorakj.bal | Petr/cerny.bal | Petr/rys.bal => asks pupils classes mixed
        Jana/zak01.bal | Jana/zak02.bal | Petr/zak03.bal => asks pupils classes
        Jana/Novak_les.bal | Jana/Rys_les.bal | Petr/Kos_les.bal => asks pupils classes
        Jana/Kos/verze 1/a.bal | Jana/Rys/verze 1/a.bal | Petr/Hora/verze 1/a.bal => asks pupils classes
        Jana/Kos/a.bal | Jana/Rys/a.bal | Petr/Kos/a.bal | Petr/Hora/a.bal => asks pupils classes =Jana =Petr attempts mixed
        Eva/Drak.bal | Eva/Loď.bal | Jan/Drak.bal | Jan/Loď.bal | Ota/Drak.bal => Eva 2, Jan 2, Ota 1
        Eva/drak.bal | Eva/kytka.bal | Jan/les.bal | Ota/ukol.bal => Eva 2, Jan 1, Ota 1
        Eva/Drak.bal | Eva/Drak 2.bal | Eva/Můj les.bal | Jan/Drak.bal => Eva 3, Jan 1",
    );
}

#[test]
fn a_folder_of_late_or_corrected_work_is_no_pupil() {
    check(
        "Eva.bal | Jan.bal | pozdě/Ota.bal => Eva 1, Jan 1, Ota [pozdě] 1
        Eva.bal | Jan.bal | pozdě/Iva/les.bal => Eva 1, Iva [pozdě] 1, Jan 1
        Eva.bal | Jan.bal | pozde.zip/Ota.bal => Eva 1, Jan 1, Ota [pozde] 1
        xa/les.bal | pozdě/xb/les.bal | pozdě/xb/pokus.bal => xa 1, xb [pozdě] 2
        Eva/les.bal | Jan/les.bal | opravy/Jan/les.bal => Eva 1, Jan 1?, Jan [opravy] 1?
        Kos/les.bal | Rys/les.bal | podruhé/Rys/les.bal => Kos 1, Rys 1?, Rys [podruhé] 1?
        Eva.bal | Jan.bal | odpoledne/Ota.bal => asks pupils classes
        + classes => Eva 1, Jan 1, Ota [odpoledne] 1
        Kos.bal | Rys.bal | odpoledne/Hora.bal => asks pupils classes
        Kos/Jan.bal | Rys/Eva.bal | Hora/les.bal => Hora 1, Kos 1, Rys 1
        Eva/forest.bal | Jan/forest.bal | z Disku/forest.bal | z Disku/forest(1).bal | z Disku/forest(2).bal => asks pupils classes
        + classes => Eva 1, Jan 1, forest [z Disku] 1, forest(1) [z Disku] 1, forest(2) [z Disku] 1
        Eva/forest.bal | Jan/forest.bal | Sdílené/forest.bal | Sdílené/forest(1).bal => asks pupils classes",
    );
}

#[test]
fn another_exercises_title_counts_as_its_id_does() {
    check(
        "Eva/Les.bal | Eva/Malý dráček.bal | Jan/Malý dráček.bal => Eva 1, Jan missing
        Eva.bal | cave Ota.bal | xa_cave.bal | Malý dráček Jan.bal => Eva 1, Jan missing, Ota missing, xa missing
        Eva/les.bal | Ota/cave Ota.bal => Eva 1, Ota missing
        Eva/les.bal | Jan/Piknik.bal => Eva 1, Jan missing
        Eva/a.bal | Jan/Piknik.bal | Ota/piknik (2).bal => asks =piknik =forest
        + =piknik => Eva 1, Jan 1, Ota 1
        + =forest => Eva 1, Jan missing, Ota missing",
    );
}

#[test]
fn a_known_group_is_not_offered_as_a_pupil() {
    check(
        "Les/Eva.bal | Les/Jan.bal | Hrad/Eva.bal | Hrad/Jan.bal => asks classes =Les =Hrad attempts mixed
        + =Les => Eva 1, Jan 1",
    );
}

#[test]
fn a_pupils_own_tries_and_versions_all_count() {
    check(
        "Novak/les.bal | Novak/les2.bal | Dvorak/ukol.bal | Svoboda/pokus.bal | Svoboda/hotovo.bal => Dvorak 1, Novak 2, Svoboda 2
        xnovak1/les.bal | xnovak1/test.bal | xhora2/les.bal => xhora2 1, xnovak1 2
        Eva/les/les.bal | Eva/pokus/a.bal | Jan/les.bal | Ota/les.bal => Eva 2, Jan 1, Ota 1
        Eva/les/les.bal | Eva/Louka/a.bal | Jan/les.bal => Eva 1, Jan 1
        Eva/verze 1/les.bal | Eva/verze 2/les.bal | Jan/les.bal => Eva 2, Jan 1
        Eva/Version 1/a.bal | Eva/Version 2/a.bal | Jan/Version 1/a.bal => Eva 2, Jan 1
        Eva/les/verze 1/a.bal | Eva/les/verze 2/a.bal | Jan/les.bal => Eva 2, Jan 1",
    );
}

#[test]
fn work_for_another_exercise_does_not_count() {
    check(
        "Eva/forest/forest.bal | Eva/a1/a1.bal | Jan/a1/a1.bal | Ota/cave/cave.bal => Eva 1, Jan missing, Ota missing
        xa/progress.txt | xa/mine - forest/forest.bal | xa/mine - wall/wall.bal | xb/progress.txt | xb/w/w.bal => xa 1, xb missing
        progress.txt | forest/forest.bal | cave/cave.bal => root 1
        Eva/forest.bal | Eva/cave.bal | Jan/cave (2).bal | Jan/note.txt => Eva 1, Jan missing
        Eva/forest/a.bal | Eva/oprava/forest.bal | Eva/Louka/a.bal | Jan.bal => Eva 2, Jan 1
        Eva - forest.bal | Eva - cave.bal | xa - cave.bal => Eva 1, xa missing
        xa_forest.bal | xa_cave.bal | xb_cave.bal => xa 1, xb missing
        Nick Cave.bal | Eva.bal => Eva 1, Nick Cave 1
        forest/xa.bal | forest/xb.bal | cave/xa.bal | cave/xc.bal | storm/xd.bal => xa 1, xb 1, xc missing, xd missing
        5A/forest/Eva.bal | 5A/cave/Eva.bal | 5B/cave/Eva.bal | 5B/cave/Jan.bal => Eva [5A] 1, Eva [5B] missing, Jan [5B] missing
        Eva/Úkol 1/a.bal | Eva/Úkol 2/a.bal | Jan/Úkol 1/a.bal => asks =Úkol 1 =Úkol 2 attempts
        + =úkol 2 => Eva 1, Jan missing
        + attempts => Eva 2, Jan 1
        H1/Eva.bal | H1/xa.bal | H2/Eva.bal | H2/xa.bal | H2/Ota.bal => asks pupils classes =H1 =H2 attempts mixed
        + =H1 => Eva 1, Ota missing, xa 1
        + attempts => Eva 2, Ota 1, xa 2
        forest/Eva.bal | forest/Jan.bal | Louka/Eva.bal => asks classes =forest =Louka attempts
        + =forest => Eva 1, Jan 1
        Eva - les.zip@Eva:les => Eva missing
        + =les => Eva 1",
    );
}

#[test]
fn labels_name_pupils_and_one_in_anothers_folder_is_flagged() {
    check(
        "1.zip@Eva | forest.zip@Eva | Eva - forest@Eva | Jan - cave.zip@Jan:cave => Eva 3, Jan missing
        a/1.zip@Eva | a/2.zip@xb | Ota.bal => Eva [a] 1, Ota 1, xb [a] 1
        5A/Eva - forest.zip@Eva | 5B/Eva - forest.zip@Eva => Eva [5A] 1, Eva [5B] 1
        Eva Malá.zip@Eva | Eva Velká.zip@Eva => Eva [Eva Malá.zip] 1?, Eva [Eva Velká.zip] 1?
        Eva Malá/a.zip@Eva | Eva Malá/b.zip@eva mala | Jan/a.zip@Jan => Eva Malá 2, Jan 1
        Eva/a.zip@Jan | Jan/a.zip@Jan => Eva 1!, Jan 1
        Eva/a.zip@Eva | Eva/b.zip@Jan | Jan/a.zip@Jan => Eva 1!, Jan 1
        Eva/a.bal | Eva/b.zip@Jan | Ota.bal => Eva 1!, Jan 1!, Ota 1
        Eva_1_assignsubmission_file/a.zip@Eva | Eva_1_assignsubmission_file/b.zip@Jan => Eva [1] 1!, Jan 1!
        a/1.zip@Eva | a/2.zip@Eva Malá | Ota.bal => Eva Malá [a] 1, Eva [a] 1, Ota 1
        Eva/1.zip@Eva Malá | Eva/2.zip@Eva Velká | Ota.bal => Eva 1!, Eva Velká 1!, Ota 1
        Eva.zip@Jan | Ota.bal => Jan 1!, Ota 1
        t1/a.zip@Eva | t1/b.zip@Jan | t2/a.zip@Eva:cave | t2/b.zip@Jan:cave => asks classes =t1 =t2 attempts
        + =t1 => Eva 1, Jan 1",
    );
}

#[test]
fn alike_names_stay_apart_until_they_are_joined() {
    check(
        "Eva.bal | Eva (1).bal | Eva2.bal | Jan.bal => Eva (1) 1?, Eva 1?, Eva2 1?, Jan 1
        + Eva=Eva (1) => Eva 2?, Eva2 1?, Jan 1
        + Eva=Eva (1) + Eva2=Eva (1) => Eva2 3, Jan 1
        Eva Malá - Les.bal | Eva Malá_hrad.bal | Eva Velká - Les.bal => Eva Malá - Les 1?, Eva Malá_hrad 1?, Eva Velká - Les 1
        Míša.bal | Misa.bal => Misa 1?, Míša 1?
        Eva Malá.bal | mala_eva/a.bal => Eva Malá 1?, mala_eva 1?
        Eva.bal | Eva/a.bal | xa.bal | xa.zip/a.bal => Eva 2, xa [xa.bal] 1?, xa [xa.zip] 1?",
    );
}

#[test]
fn school_systems_are_known_by_their_shapes() {
    check(
        "Eva_1_assignsubmission_file/a.bal | Eva_1_assignsubmission_onlinetext/onlinetext.html | Eva_2_assignsubmission_file_Jan.bal => Eva [1] 2, Eva [2] 1
        Eva_1_assignsubmission_onlinetext_onlinetext.html | Jan_2_assignsubmission_file_a.docx => Eva [1] 1, Jan [2] 0
        L.zip/Eva_1_assignsubmission_file/a.bal | M.zip/Eva_7_assignsubmission_file/a.bal | M.zip/Jan_8_assignsubmission_file/a.bal => asks classes =L =M attempts
        + =L => Eva [1] 1, Jan [8] missing
        + classes => Eva [L, 1] 1, Eva [M, 7] 1, Jan [M, 8] 1
        Eva_1_assignsubmission_file/les/a.bal | Eva_1_assignsubmission_file/old/a.bal => Eva [1] 2
        xa_11_501_a.bal | xa_11_502_b.bal | xb_LATE_12_text.html | anon_x7G_503_a.bal => anon [x7G] 1, xa [11] 2, xb [12] 1
        les_2024_1105_eva.bal | les_2024_1106_jan.bal => les_2024_1105_eva 1, les_2024_1106_jan 1
        Abgabe/xa/L/Version 1/a.bal | Abgabe/xb/L/Version 2/a.bal | Arbeit/xc/L/a.bal | Ota.bal => Ota 1, xa [Abgabe] 1, xb [Abgabe] 1
        S/xa/L/Sürüm 1/a.bal | S/xa/L/Sürüm 2/a.bal | W/xa/L/a.bal => xa 1
        Eva/Les/Verze 1/a.bal | Jan/Louka/Verze 1/forest.bal => asks =Les =Louka attempts
        + =Les => Eva 1, Jan missing
        Submitted files/Eva/forest/Version 1/a.bal | Submitted files/Eva/Louka/Version 1/forest.bal => Eva 1",
    );
}

#[test]
fn of_equal_times_the_higher_number_is_the_later() {
    let paths = ["Eva/les (10).bal", "Eva/les (2).bal", "Eva/les.bal", "Jan.bal"];
    let Finding::Pupils(roll) = finding(&paths, &[]) else { panic!("it asks") };
    let eva = roll.pupils.iter().find(|pupil| pupil.name == "Eva").unwrap();
    assert_eq!(Vec::from_iter(eva.works.iter().map(|work| &work.file)), paths[..3]);
}

#[test]
fn ids_on_labels_keep_namesakes_apart_and_one_pupil_together() {
    check(
        "Eva - forest.zip@Eva#1 | Eva - forest (2).zip@Eva#1 | Jan.bal => Eva 2, Jan 1
        Eva - forest.zip@Eva#1 | Eva - forest (2).zip@Eva#2 => Eva [Eva - forest (2).zip] 1?, Eva [Eva - forest.zip] 1?
        Eva - forest.zip@Eva#1 | Eva - cave.zip@Eva#2:cave => Eva [Eva - cave.zip] missing?, Eva [Eva - forest.zip] 1?
        Eva - forest.zip@Eva#1 | Eva - cave.zip@Eva#1:cave | Eva - forest (2).zip@Eva => Eva 2
        Eva/a.zip@Eva#1 | Eva/b.zip@Eva#2 | Jan/a.zip@Jan#3 => Eva 2, Jan 1
        x/a.zip@Eva#1 | x/b.zip@Eva#2 => Eva [a.zip] 1?, Eva [b.zip] 1?",
    );
}

#[test]
fn free_work_may_be_for_any_exercise_that_its_title_does_not_rule_out() {
    check(
        "Eva - Drak.zip@Eva#1:*Drak | Jan - cave.zip@Jan#2:*cave | Ota.zip@:*Les => Eva 1, Jan missing, Ota 1
        Eva - Drak.zip@Eva#1:*Drak | Eva - forest.zip@Eva#1 => Eva 2",
    );
}

#[test]
fn of_a_pupils_projects_in_the_studio_only_those_named_for_the_exercise_count() {
    check(
        "Eva/pupil.json | Eva/forest/forest.bal | Eva/projects/Drak/program.bal | Jan/pupil.json | Jan/projects/Karel/program.bal | Jan/projects/Honza/program.bal => Eva 1, Jan missing
        +=Karel => Eva 1, Jan 1
        xa/pupil.json | xa/projects/Les/program.bal | xa/projects/Doma/forest.bal | xb/pupil.json => xa 2, xb missing",
    );
}
