//! Prints `src/core/locale/alphabets.blob`: ICU's tables for just the languages that we sort in.
//!
//! The tables of all languages would add a megabyte to every binary and every exported page.

use std::error::Error;

use icu_collator::provider as collation;
use icu_normalizer::provider as normalizing;
use icu_provider::dynutil::UpcastDataPayload;
use icu_provider::export::{DataExporter, ExportMarker};
use icu_provider::prelude::*;
use icu_provider_blob::export::BlobExporter;

const LOCALES: [&str; 4] = ["cs", "hr", "sk", "sl"];

/// Copies a table of each locale that has its own, and the common one.
fn copy<M: DataMarker>(from: &impl DataProvider<M>, to: &BlobExporter) -> Result<(), Box<dyn Error>>
where
    ExportMarker: UpcastDataPayload<M>,
{
    for locale in LOCALES.into_iter().chain(["und"]) {
        let locale = locale.parse()?;
        let id = DataIdentifierBorrowed::for_locale(&locale);
        let mut metadata = DataRequestMetadata::default();
        metadata.silent = true;
        let found = from.load(DataRequest { id, metadata }).ok();
        if let Some(own) = found.filter(|found| found.metadata.locale.is_none()) {
            to.put_payload(M::INFO, id, &ExportMarker::upcast(own.payload))?;
        }
    }
    Ok(to.flush(M::INFO, Default::default())?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut blob = BlobExporter::new_with_sink(Box::new(std::io::stdout()));
    copy::<collation::CollationRootV1>(&collation::Baked, &blob)?;
    copy::<collation::CollationTailoringV1>(&collation::Baked, &blob)?;
    copy::<collation::CollationMetadataV1>(&collation::Baked, &blob)?;
    copy::<collation::CollationReorderingV1>(&collation::Baked, &blob)?;
    copy::<collation::CollationDiacriticsV1>(&collation::Baked, &blob)?;
    copy::<collation::CollationJamoV1>(&collation::Baked, &blob)?;
    copy::<collation::CollationSpecialPrimariesV1>(&collation::Baked, &blob)?;
    copy::<normalizing::NormalizerNfdDataV1>(&normalizing::Baked, &blob)?;
    copy::<normalizing::NormalizerNfdTablesV1>(&normalizing::Baked, &blob)?;
    Ok(blob.close().map(drop)?)
}
