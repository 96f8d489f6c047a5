# A pupil's projects: signing in, the launcher's cards, the bin, and two versions to choose from.

register-is-it-you = Jesi li to ti?
register-work = Ovo su posljednji projekti pod tim imenom.
register-no-work = Netko je ovdje već upotrijebio to ime, ali još nema nijedan projekt.
register-yes = Da, to sam ja
register-no = Ne, ja sam netko drugi
register-taken = Ime „{ $name }” već ima netko drugi. Dodaj nešto svojem imenu, na primjer prezime.
register-sign-out = Odjavi se
launcher-projects = Moji projekti
projects-sign-in = Reci Baltíku svoje ime i ovdje ćeš vidjeti svoje projekte.
projects-left = Ostali radovi na ovom računalu
projects-left-why = Na njima nema ničijeg imena. Klikni neki i dobit ćeš svoju kopiju.
projects-to-bin = Baci u koš
projects-bin = Koš ({ $count })
projects-binned = Projekt „{ $title }” sada je u košu.
projects-in-bin = Ovo je koš. Klikni projekt da ga vratiš.
projects-bring-back = Vrati iz koša
projects-erase = Izbriši zauvijek
projects-erase-sure = Projekt „{ $title }” nestat će sa svim starijim inačicama. To se ne može poništiti.
projects-keep = Ostavi u košu
project-word = Projekt
project-duplicate = Napravi kopiju
project-save-as-file = Spremi kao jednu datoteku
project-saved-as-file = Cijeli je projekt u ovoj datoteci, koju Baltík otvara na svakom računalu:
    { $file }
project-no-program = U ovoj datoteci zip nema programa. Naziv programa završava na .bal.
project-several = U ovoj datoteci zip ima više programa. Raspakiraj je i otvori jedan od njih ili je ocijeni kao radove cijelog razreda.
project-version = Opis ovog projekta ne može se pročitati. Možda je iz novije inačice.
choice-title = S kojom inačicom želiš nastaviti?
choice-why = Ovaj rad ima dvije inačice, na primjer iz dva prozora. Ništa se ne gubi: druga ostaje pod „Starije inačice”.
choice-mine = Inačica u ovom prozoru
choice-other = Druga inačica, promijenjena { $age }
choice-take = Nastavi s ovom
register-signed = To je ime na projektu koji otvaraš. Je li taj projekt tvoj?
hand-in-arrived = Gotovo. Tvoj je rad u učiteljevoj mapi:
    { $file }
project-save-as-page = Spremi kao web-stranicu
page-saved = Tvoja je igra u ovoj datoteci. Radi u svakom pregledniku, i na mobitelu:
    { $file }
page-no-project = Na ovoj stranici nema nijednog Baltíkova projekta.
page-player-away = Nije uspjelo preuzimanje dijela Baltíka koji pokreće igru. Spoji se na internet i pokušaj ponovno.
download-done = Datoteka je sada među preuzimanjima u pregledniku:
    { $file }
upload-unknown = Takvu datoteku Baltík ne može otvoriti. Otvara projekte (.zip), programe (.bal), scene i slike.
upload-too-large = Ove su datoteke prevelike. Zajedno smiju imati { $megabytes } MB.
upload-unread = Preglednik nije mogao pročitati ovu datoteku. Spremi je na ovaj uređaj i pokušaj ponovno.
link-no-exercise = Poveznica vodi na zadatak „{ $id }”, a takvog zadatka nema.
browser-full = U pregledniku više nema mjesta pa se novi rad ne sprema. Spremi projekt kao datoteku.
browser-forbidden = Ovaj preglednik Baltíku ne dopušta spremanje rada. Prije odlaska spremi projekt kao datoteku.
