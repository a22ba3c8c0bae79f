from enum import StrEnum


class Status(StrEnum):
    OFFERED = "offered"
    DECLINED = "declined"
    EXPIRED = "expired"
    ACTIVE = "active"
    SUCCESS = "success"
    PARTIAL = "partial"
    FAILURE = "failure"
    BREACH = "breach"
    EMPLOYER_BREACH = "employer breach"

    @property
    def label(self) -> str:
        return {"partial": "Partial success", "employer breach": "Employer's breach"}.get(self, self.capitalize())


OUTCOMES = (Status.SUCCESS, Status.PARTIAL, Status.FAILURE, Status.BREACH, Status.EMPLOYER_BREACH)
