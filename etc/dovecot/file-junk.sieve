# Files mail that milterd tagged into Junk. Name it in Dovecot's sieve_before.
require ["fileinto", "mailbox"];

if header :is "X-Spam-Flag" "YES" {
    fileinto :create "Junk";
    stop;
}
