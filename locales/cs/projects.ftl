# A pupil's projects: signing in, the launcher's cards, the bin, and two versions to choose from.

register-is-it-you = Jsi to ty?
register-work = Tohle jsou poslední projekty pod tímto jménem.
register-no-work = Tohle jméno tu už někdo použil, ale zatím nemá žádný projekt.
register-yes = Ano, to jsem já
register-no = Ne, jsem někdo jiný
register-taken = Jméno „{ $name }“ už má někdo jiný. Něco si k němu přidej, třeba příjmení.
register-sign-out = Odhlásit se
launcher-projects = Moje projekty
projects-sign-in = Řekni Baltíkovi své jméno a uvidíš tu své projekty.
projects-left = Další práce v tomto počítači
projects-left-why = Není u nich žádné jméno. Klikni na některou a dostaneš její kopii.
projects-to-bin = Dát do koše
projects-bin = Koš ({ $count })
projects-binned = Projekt „{ $title }“ je v koši.
projects-in-bin = Tohle je koš. Kliknutím projekt vrátíš.
projects-bring-back = Vrátit z koše
projects-erase = Smazat navždy
projects-erase-sure = Projekt „{ $title }“ zmizí i se všemi staršími verzemi. Nepůjde to vrátit.
projects-keep = Nechat v koši
project-word = Projekt
project-duplicate = Udělat kopii
project-save-as-file = Uložit jako jeden soubor
project-saved-as-file = Celý projekt je v tomto souboru a Baltík ho otevře na každém počítači:
    { $file }
project-no-program = V tomto zipu není žádný program. Název programu končí na .bal.
project-several = V tomto zipu je programů více. Rozbal ho a otevři jeden z nich, nebo ho ohodnoť jako práce celé třídy.
project-version = Popis tohoto projektu nejde přečíst. Možná je z novější verze.
choice-title = Se kterou verzí chceš pokračovat?
choice-why = Tato práce má dvě verze, třeba ze dvou oken. Nic se neztratí: ta druhá zůstane mezi staršími verzemi.
choice-mine = Verze v tomto okně
choice-other = Druhá verze, změněná { $age }
choice-take = Pokračovat s touto
register-signed = Tohle jméno je na projektu, který otevíráš. Je ten projekt tvůj?
hand-in-arrived = Hotovo. Tvoje práce je v učitelově složce:
    { $file }
project-save-as-page = Uložit jako webovou stránku
page-saved = Tvoje hra je v tomto souboru. Spustí se v každém prohlížeči, i v telefonu:
    { $file }
page-no-project = Na této stránce není žádný projekt z Baltíka.
page-player-away = Přehrávač se nepodařilo stáhnout. Připoj se k internetu a zkus to znovu.
download-done = Soubor teď najdeš mezi staženými soubory:
    { $file }
upload-unknown = Takový soubor Baltík neotevře. Umí projekty (.zip), programy (.bal), scény a obrázky.
upload-too-large = Tyto soubory jsou moc velké. Dohromady smějí mít { $megabytes } MB.
upload-unread = Prohlížeč tento soubor nedokázal přečíst. Ulož ho do tohoto zařízení a zkus to znovu.
link-no-exercise = Odkaz vede na úlohu „{ $id }“, ale taková úloha tu není.
browser-full = V prohlížeči došlo místo, takže se nová práce neukládá. Ulož si projekt jako soubor.
browser-forbidden = Tento prohlížeč Baltíkovi nedovolí ukládat práci. Než odejdeš, ulož si projekt jako soubor.
