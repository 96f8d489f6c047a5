# A pupil's projects: signing in, the launcher's cards, the bin, and two versions to choose from.

register-is-it-you = Si to ty?
register-work = Toto sú posledné projekty pod týmto menom.
register-no-work = Toto meno tu už niekto použil, ale zatiaľ nemá žiadny projekt.
register-yes = Áno, to som ja
register-no = Nie, to nie som ja
register-taken = Meno „{ $name }“ už má niekto iný. Niečo si k nemu pridaj, napríklad priezvisko.
register-sign-out = Odhlásiť sa
launcher-projects = Moje projekty
projects-sign-in = Povedz Baltíkovi svoje meno a uvidíš tu svoje projekty.
projects-left = Ďalšie práce v tomto počítači
projects-left-why = Nie je pri nich žiadne meno. Klikni na niektorú a dostaneš jej kópiu.
projects-to-bin = Dať do koša
projects-bin = Kôš ({ $count })
projects-binned = Projekt „{ $title }“ je v koši.
projects-in-bin = Toto je kôš. Kliknutím projekt vrátiš.
projects-bring-back = Vrátiť z koša
projects-erase = Zmazať navždy
projects-erase-sure = Projekt „{ $title }“ zmizne aj so všetkými staršími verziami. Nebude sa to dať vrátiť.
projects-keep = Nechať v koši
project-word = Projekt
project-duplicate = Urobiť kópiu
project-save-as-file = Uložiť ako jeden súbor
project-saved-as-file = Celý projekt je v tomto súbore a Baltík ho otvorí na každom počítači:
    { $file }
project-no-program = V tomto zipe nie je žiadny program. Program má príponu .bal.
project-several = V tomto zipe je programov viac. Rozbaľ ho a otvor jeden z nich, alebo ho ohodnoť ako práce celej triedy.
project-version = Opis tohto projektu sa nedá prečítať. Možno je z novšej verzie.
choice-title = S ktorou verziou chceš pokračovať?
choice-why = Táto práca má dve verzie, napríklad z dvoch okien. Nič sa nestratí: tá druhá zostane medzi staršími verziami.
choice-mine = Verzia v tomto okne
choice-other = Druhá verzia, zmenená { $age }
choice-take = Pokračovať s touto
register-signed = Toto meno je na projekte, ktorý otváraš. Je ten projekt tvoj?
hand-in-arrived = Hotovo. Tvoja práca je v učiteľovom priečinku:
    { $file }
project-save-as-page = Uložiť ako webovú stránku
page-saved = Tvoja hra je v tomto súbore. Spustí sa v každom prehliadači, aj v telefóne:
    { $file }
page-no-project = Na tejto stránke nie je žiadny projekt z Baltíka.
page-player-away = Prehrávač sa nepodarilo stiahnuť. Pripoj sa na internet a skús to znova.
download-done = Súbor teraz nájdeš medzi stiahnutými súbormi:
    { $file }
upload-unknown = Taký súbor Baltík neotvorí. Pozná projekty (.zip), programy (.bal), scény a obrázky.
upload-too-large = Tieto súbory sú priveľké. Spolu môžu mať { $megabytes } MB.
upload-unread = Prehliadač tento súbor nedokázal prečítať. Ulož ho do tohto zariadenia a skús to znova.
link-no-exercise = Odkaz vedie na úlohu „{ $id }“, ale taká úloha tu nie je.
browser-full = V prehliadači už nie je miesto, takže sa nová práca neukladá. Ulož si projekt ako súbor.
browser-forbidden = Tento prehliadač Baltíkovi nedovolí ukladať prácu. Skôr než odídeš, ulož si projekt ako súbor.
