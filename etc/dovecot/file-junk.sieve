# Files mail that milterd tagged into the folder that is marked \Junk, or else into "Junk".
require ["fileinto", "ihave", "mailbox"];

if header :is "X-Spam-Flag" "YES" {
    if ihave "special-use" {
        fileinto :specialuse "\\Junk" :create "Junk";
    } else {
        fileinto :create "Junk";
    }
    stop;
}
