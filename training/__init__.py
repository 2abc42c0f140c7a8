"""Mail in, model out: mailbox readers, the trainers and evaluation."""
