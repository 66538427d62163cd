# Completion for after-you-cli. It asks the program for its commands, options, puzzles and keys.
_after_you_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} program=${COMP_WORDS[0]} offers
  case ${COMP_WORDS[COMP_CWORD - 1]} in
  -o | --output) return ;;
  --paper) offers="a4 letter" ;;
  --grade) offers="rising easy medium hard" ;;
  --format) offers="png svg pdf html afteryou pgn fen sgf csv" ;;
  lesson) offers="list check prepare copy from export" ;;
  check | prepare | copy | export) offers=$("$program" lesson list | awk '{print $1}') ;;
  *)
    if [[ $word == -* ]]; then
      offers=$(LC_ALL=C "$program" --help | grep -oE -- '--[a-z-]+')
    elif ((COMP_CWORD == 1)); then
      offers=$(LC_ALL=C "$program" --help | sed -nE 's/^  ([a-z]{3,}) .*/\1/p')
    elif ((COMP_CWORD == 2)); then
      offers=$("$program" list | sed -nE 's/^([a-z]+): .*/\1/p')
    else
      offers="moves= $("$program" list "${COMP_WORDS[2]}" 2>/dev/null | sed -nE 's/^ +([a-z_0-9]+=).*/\1/p' | sort -u)"
      compopt -o nospace 2>/dev/null
    fi
    ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}
complete -o default -F _after_you_cli after-you-cli
