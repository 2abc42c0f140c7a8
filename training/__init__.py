"""Mail in, model out: mailbox readers, the store, the trainers and evaluation."""
