# shellcheck shell=sh
# An engine that plays the first free square of its own row, $2, and misbehaves as $1 says.
echo $$ >> pids
x=0
move() {
    case $1 in
        crash) exit 3 ;;
        hang) sleep 600 & echo $! >> pids; wait ;;
        flood) exec yes MESSAGE thinking very hard indeed about every one of these squares ;;
        taken) echo 5,5 ;;
        outside) echo 12,-1 ;;
        deaf) move noisy "$2"; read -r _ ;;
        error) echo ERROR no idea ;;
        *) printf 'MESSAGE \377\376 1,1\r\nloading\r\n\r\n%s, %s\r\n' $x "$2"; x=$((x + 1)) ;;
    esac
}
while read -r command rest; do
    echo "$command${rest:+ $rest}" >> "heard.$2"
    case $command in
        START | RESTART) printf 'DEBUG hello\r\nOK\r\n' ;;
        BEGIN | TURN | DONE) move "$@" ;;
        ABOUT) echo 'name="mock", version="1"' ;;
        END) exit ;;
    esac
done
