use std::io::Cursor;

use super::*;
use crate::core::locale::Language;

const RATE: u32 = 16_000;

fn cue(clip: Clip, played: Option<f64>) -> Cue {
    Cue { number: 1, seconds: clip.seconds(), clip, played, volume: 1.0 }
}

fn listen(mixer: &mut Mixer, cues: Vec<Cue>, seconds: f64) -> Vec<f32> {
    mixer.obey(Sound { cues, ..Sound::default() });
    (0..(seconds * f64::from(RATE)) as u32).map(|_| mixer.sample(RATE)).collect()
}

fn loudest(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

fn waves(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count()
}

fn tune(text: &str, instrument: Instrument) -> Clip {
    Clip::Tune(Arc::new(Tune::parse(text).unwrap()), instrument, 60.0)
}

fn pitches(text: &str) -> Vec<u8> {
    Tune::parse(text).unwrap().chords().flat_map(|(_, chord)| chord.pitches.clone()).collect()
}

#[test]
fn every_effect_and_instrument_is_heard_differs_from_the_others_and_ends_on_time() {
    assert!(Effect::all().count() >= 20);
    let tunes = Instrument::ALL.map(|instrument| tune("C4:0.3 G2:0.3 C6:0.2", instrument));
    let mut heard = Vec::new();
    for clip in Effect::all().map(Clip::Effect).chain(tunes) {
        let (mut mixer, cue) = (Mixer::default(), cue(clip.clone(), None));
        let samples = listen(&mut mixer, vec![cue.clone()], clip.seconds() + 0.001);
        assert!((0.05..0.35).contains(&loudest(&samples)), "{clip:?}");
        assert!(!heard.contains(&samples) && !mixer.is_sounding(), "{clip:?}");
        assert_eq!(loudest(&listen(&mut mixer, vec![cue], 0.1)), 0.0);
        heard.push(samples);
    }
    for (effect, language) in Effect::all().flat_map(|it| Language::ALL.map(|own| (it, own))) {
        assert_eq!(Effect::named(effect.name(language)), Some(effect));
    }
}

#[test]
fn notes_have_their_pitches_and_lengths_and_a_rest_is_silent() {
    let clip = tune("A4 -:1/2 A5:2", Instrument::Chip);
    assert_eq!(clip.seconds(), 3.5);
    let samples = listen(&mut Mixer::default(), vec![cue(clip, Some(0.0))], 3.5);
    let part = |from: f64, to: f64| &samples[(from * 16e3) as usize..(to * 16e3) as usize];
    assert_eq!([waves(part(0.2, 0.7)), waves(part(2.0, 3.0))], [220, 880]);
    assert_eq!(loudest(part(1.0, 1.5)), 0.0);
}

#[test]
fn notes_are_read_as_they_are_taught_in_each_country() {
    assert_eq!(
        pitches("C4 c#4 Db4 Cis Des Es As B4 Bb4 C5"),
        [60, 61, 61, 61, 61, 63, 68, 71, 70, 72]
    );
    assert_eq!(pitches("H4 B4 Hes"), [71, 70, 70]);
    assert_eq!(Tune::parse("C,D:0,5, E+G | p"), Tune::parse("C4 D4:1/2 E4+G4 -"));
    for with_h in [false, true] {
        let tune = Tune::parse("C3:0.25 -:2 A#4+B4 G7").unwrap();
        assert_eq!(Tune::parse(&tune.written(with_h)), Ok(tune));
    }
    for (text, cause) in
        [("C X4", "X4"), ("C9", "C9"), ("C:0", "C:0"), ("Č:1/0", "1/0"), ("C+", "C+")]
    {
        assert!(Tune::parse(text).unwrap_err().text(Language::English).contains(cause), "{text}");
    }
    assert!(
        Tune::parse(&"C ".repeat(10_000)).is_ok() && Tune::parse(&"C ".repeat(10_001)).is_err()
    );
}

#[test]
fn a_pause_silences_a_tune_and_it_goes_on_from_where_the_run_is() {
    let (mut mixer, clip) = (Mixer::default(), tune("A4:2 A5:2", Instrument::Chip));
    let at = |played| vec![cue(clip.clone(), Some(played))];
    let straight = listen(&mut Mixer::default(), at(0.0), 0.75);
    let uneven = [listen(&mut mixer, at(0.0), 0.5), listen(&mut mixer, at(0.6), 0.25)].concat();
    assert_eq!(uneven, straight);
    assert_eq!(loudest(&listen(&mut mixer, Vec::new(), 0.1)[100..]), 0.0);
    assert_eq!(waves(&listen(&mut mixer, at(2.5), 0.6)[800..8800]), 440);
}

#[test]
fn many_sounds_at_once_stay_within_the_scale() {
    let clip = tune("C+E+G+C5", Instrument::Chip);
    let cues = (0..16).map(|number| Cue { number, ..cue(clip.clone(), None) }).collect();
    assert!((0.5..0.75).contains(&loudest(&listen(&mut Mixer::default(), cues, 0.2))));
}

#[test]
fn a_recording_sounds_the_same_in_any_format() {
    use hound::SampleFormat::{Float, Int};
    let wav = |(sample_format, bits_per_sample, channels, sample_rate)| {
        let mut bytes = Cursor::new(Vec::new());
        let format = hound::WavSpec { channels, sample_rate, bits_per_sample, sample_format };
        let mut writer = hound::WavWriter::new(&mut bytes, format).unwrap();
        for index in (0..sample_rate / 2).flat_map(|index| vec![index; channels.into()]) {
            let level =
                0.5 * (index as f32 * 440.0 * std::f32::consts::TAU / sample_rate as f32).sin();
            match sample_format {
                Float => writer.write_sample(level).unwrap(),
                Int => writer
                    .write_sample((level * (1 << (bits_per_sample - 1)) as f32) as i32)
                    .unwrap(),
            }
        }
        writer.finalize().unwrap();
        bytes.into_inner()
    };
    let formats =
        [(Int, 8, 1, 8000), (Int, 16, 2, 44_100), (Int, 24, 1, 48_000), (Float, 32, 2, 22_050)];
    let ogg = include_bytes!("../../../tests/formats/whistle.ogg").to_vec();
    for bytes in formats.map(wav).into_iter().chain([ogg]) {
        let clip = Clip::Recorded(Arc::new(Recorded::read(&bytes).unwrap()));
        assert!((clip.seconds() - 0.5).abs() < 0.03, "{clip:?}");
        let samples = listen(&mut Mixer::default(), vec![cue(clip, None)], 0.4);
        assert!(waves(&samples).abs_diff(176) <= 1 && (0.13..0.17).contains(&loudest(&samples)));
        (0..bytes.len().min(4000)).step_by(7).for_each(|cut| _ = Recorded::read(&bytes[..cut]));
    }
    assert_eq!(Recorded::read(b"ID3 an MP3").unwrap_err().id(), "sound-unreadable");
}
