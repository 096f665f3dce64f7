#!/bin/sh
# A `delta` that does nothing but answer, for the rows in which the emulator's cost hides ours.
case "$2 $3" in
"thread contract") echo '{"operation":"contract","min":8,"max":13}' ;;
"auth status") echo '{"status":"signed_in","account":{"account_id":"1","login":"ada"}}' ;;
"org list") echo '{"organizations":[{"id":"org","name":"Team","current":true}]}' ;;
"thread create") echo '{"thread_id":"thread","created":true,"reference":"thread"}' ;;
"thread share") echo '{"thread_id":"thread","share_id":"share","url":"https://delta.invalid/share"}' ;;
"thread status")
  echo '{"thread_id":"thread","url":"https://delta.invalid/share","access":{"state":"granted"},"worktrees":{"status":"available","items":[]}}'
  ;;
"thread watch")
  echo '{"type":"ready","thread_id":"thread"}'
  echo '{"type":"live"}'
  exec sleep 3600
  ;;
"thread append")
  # A record begins with {"schemaVersion":1,"sequence":N, and nothing more of it is read.
  exec awk '{
    n = substr($0, 31, 9) + 0
    printf "{\"thread_id\":\"thread\",\"sequence\":%d,\"next_sequence\":%d,", n, n + 1
    print "\"duplicate\":false,\"disposition\":\"recorded\"}"
  }'
  ;;
"worktree list") echo '{"operation":"listed","worktrees":[]}' ;;
"worktree create") echo '{"operation":"created","worktree_id":"tree","reference":"tree"}' ;;
"worktree attach") echo '{"operation":"attached","reference":"tree#t=1","thread_id":"thread"}' ;;
"worktree mount")
  echo "{\"operation\":\"mounted\",\"reference\":\"$4\",\"directory\":\"$5\"}"
  exec sleep 3600
  ;;
*) exit 2 ;;
esac
